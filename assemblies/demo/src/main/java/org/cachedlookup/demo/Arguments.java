package org.cachedlookup.demo;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The command line, which the {@code demo} script describes. */
record Arguments(
    Path pipeline, List<String> inputs, char delimiter, Map<String, String> parameters) {
  static Arguments parse(String... words) throws DemoException {
    List<Path> pipelines = new ArrayList<>();
    List<String> inputs = new ArrayList<>();
    Map<String, String> parameters = new HashMap<>();
    char delimiter = ',';
    for (Iterator<String> rest = List.of(words).iterator(); rest.hasNext(); ) {
      String word = rest.next();
      String value =
          word.startsWith("--") && rest.hasNext()
              ? rest.next().replace("\\t", word.equals("--delimiter") ? "\t" : "\\t")
              : "";
      if (word.equals("--input") && !value.isEmpty()) {
        inputs.add(value);
      } else if (word.equals("--delimiter") && value.length() == 1) {
        delimiter = value.charAt(0);
      } else if (word.equals("--param") && value.indexOf('=') > 0) {
        parameters.put(
            value.substring(0, value.indexOf('=')), value.substring(value.indexOf('=') + 1));
      } else if (!word.startsWith("-")) {
        pipelines.add(Path.of(word));
      } else {
        throw new DemoException("arguments", (word + " " + value).strip());
      }
    }
    if (pipelines.size() != 1) {
      throw new DemoException("arguments", String.join(" ", words));
    }
    return new Arguments(pipelines.get(0), inputs, delimiter, parameters);
  }

  /** The file for each of these Injectors. */
  Map<String, Path> files(List<String> injectors) throws DemoException {
    Map<String, Path> files = new LinkedHashMap<>();
    for (String input : inputs) {
      Optional<String> named =
          injectors.stream().filter(name -> input.startsWith(name + "=")).findFirst();
      if (named.isEmpty() && injectors.size() != 1) {
        throw new DemoException("input.unnamed", input, injectors);
      }
      String injector = named.orElse(injectors.get(0));
      if (files.put(
              injector, Path.of(named.isEmpty() ? input : input.substring(injector.length() + 1)))
          != null) {
        throw new DemoException("input.twice", injector);
      }
    }
    for (String injector : injectors) {
      if (!files.containsKey(injector)) {
        throw new DemoException("input.missing", injector);
      }
    }
    return files;
  }
}
