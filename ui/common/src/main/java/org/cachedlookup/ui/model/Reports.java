package org.cachedlookup.ui.model;

import static java.util.stream.Collectors.joining;

import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.cachedlookup.design.Estimate;
import org.cachedlookup.design.FileSummary;
import org.cachedlookup.design.Sample;
import org.cachedlookup.host.Field;
import org.cachedlookup.value.ValueText;
import org.jspecify.annotations.Nullable;

/** What the inspector finds, in words. */
public final class Reports {
  private static final int KILO = 1024;

  private Reports() {}

  public static String estimate(Texts texts, Estimate estimate) {
    String text =
        texts.get(
            "estimate.sizes",
            Texts.number(estimate.rows()),
            size(texts, estimate.fullBytes()),
            Texts.number(estimate.partialKeys()));
    return estimate.repeatedKeys() == 0
        ? text
        : text + "\n" + texts.get("estimate.repeats", Texts.number(estimate.repeatedKeys()));
  }

  public static String file(Texts texts, FileSummary file) {
    String columns = file.columns().stream().map(Field::toString).collect(joining(", "));
    return texts.get(
        "file.summary", Texts.number(file.rows()), size(texts, file.bytes()), file.age(), columns);
  }

  /** The first line says how many rows the key found. */
  public static String answer(Texts texts, Sample sample) {
    int count = sample.rows().size();
    StringJoiner text = new StringJoiner("\n");
    text.add(texts.get(count == 0 ? "try.none" : count == 1 ? "try.one" : "try.several", count));
    for (@Nullable Object[] row : sample.rows()) {
      text.add(
          IntStream.range(0, row.length)
              .mapToObj(i -> sample.fields().get(i).name() + " = " + ValueText.shown(row[i]))
              .collect(joining(count == 1 ? "\n" : ",  ")));
    }
    return text.toString();
  }

  private static String size(Texts texts, long bytes) {
    int unit = 0;
    double size = (double) bytes;
    for (; size >= KILO && unit < 3; unit++) {
      size /= KILO;
    }
    return texts.get("size." + unit, String.format(unit == 0 ? "%,.0f" : "%,.1f", size));
  }
}
