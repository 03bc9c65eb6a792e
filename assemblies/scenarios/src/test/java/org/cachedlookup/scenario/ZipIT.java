package org.cachedlookup.scenario;

import static java.util.stream.Collectors.toSet;
import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.Test;

public class ZipIT {
  @Test
  public void theZipHoldsThePluginAndCaffeineAndNothingOfTheHost() throws IOException {
    try (ZipFile zip = new ZipFile(System.getProperty("zip"))) {
      String host = zip.getName().replaceAll(".*cached-lookup-(\\w+)-[^/\\\\]*", "$1");
      assertEquals(
          Set.of(
              "LICENSE",
              "cached-lookup-" + host,
              "lib/cached-lookup-engine",
              "lib/cached-lookup-ui-common",
              "lib/cached-lookup-ui-" + host,
              "lib/caffeine"),
          zip.stream()
              .filter(entry -> !entry.isDirectory())
              .map(ZipEntry::getName)
              .map(name -> name.replaceFirst("^cached-lookup/(.*?)(-\\d.*\\.jar)?$", "$1"))
              .collect(toSet()));
    }
  }
}
