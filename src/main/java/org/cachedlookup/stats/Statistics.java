package org.cachedlookup.stats;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.value.ValueText;

/** The outcome of one run of a lookup, over all its copies in this process. */
public final class Statistics {
  private final String step;
  private final String mode;
  private final Map<Figure, Long> figures;
  private final List<String> advice;

  public Statistics(String step, String mode, Map<Figure, Long> figures, List<String> advice) {
    this.step = step;
    this.mode = mode;
    this.figures = Collections.unmodifiableMap(new EnumMap<>(figures));
    this.advice = List.copyOf(advice);
  }

  /** The layout of the statistics hop. */
  public static List<Field> fields() {
    List<Field> fields =
        new ArrayList<>(
            List.of(new Field("step", FieldType.STRING), new Field("mode", FieldType.STRING)));
    for (Figure figure : Figure.values()) {
      fields.add(new Field(figure.word(), FieldType.INTEGER, 18, 0, "0"));
    }
    return fields;
  }

  /** The values of {@link #fields()}. */
  public Object[] row() {
    return Stream.concat(Stream.of(step, mode), figures.values().stream()).toArray();
  }

  public String mode() {
    return mode;
  }

  public Map<Figure, Long> figures() {
    return figures;
  }

  public long get(Figure figure) {
    return figures.getOrDefault(figure, 0L);
  }

  public List<String> advice() {
    return advice;
  }

  /** Scripts read this line, so it is not translated. */
  public String line() {
    StringBuilder line = new StringBuilder("Cached lookup statistics: step=\"");
    line.append(ValueText.oneLine(step)).append("\" mode=").append(mode);
    figures.forEach(
        (figure, value) -> line.append(' ').append(figure.word()).append('=').append(value));
    return line.toString();
  }
}
