package org.cachedlookup.base;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.Test;

public class MessagesTest {
  /** Keys are "group.name" literals, of the groups that the bundle has. */
  @Test
  public void theBundleHasJustTheKeysThatTheSourceUses() throws IOException {
    Set<String> keys = ResourceBundle.getBundle("org.cachedlookup.base.messages").keySet();
    String groups =
        keys.stream()
            .filter(key -> key.contains("."))
            .map(key -> key.substring(0, key.indexOf('.')))
            .distinct()
            .collect(joining("|"));
    Pattern literal = Pattern.compile("\"((?:" + groups + ")\\.[a-zA-Z0-9]+|text)\"");
    Set<String> used = new TreeSet<>();
    try (Stream<Path> files = Files.walk(Path.of("main/java"))) {
      for (Path file : files.filter(Files::isRegularFile).collect(toList())) {
        literal
            .matcher(Files.readString(file))
            .results()
            .forEach(found -> used.add(found.group(1)));
      }
    }
    assertEquals(new TreeSet<>(keys), used);
  }

  @Test
  public void argumentsAreNotReadAsPatterns() {
    assertEquals("it's {1} $1 \\", Messages.get("text", "it's {1} $1 \\"));
  }
}
