package org.cachedlookup.design;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.cachedlookup.host.Field;
import org.cachedlookup.host.OutputField;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.ReaderConfig;
import org.cachedlookup.settings.ReturnConfig;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.SettingsException;
import org.cachedlookup.settings.SettingsReader;
import org.cachedlookup.settings.WriterConfig;
import org.cachedlookup.step.ReturnedField;
import org.cachedlookup.step.WriterLayout;
import org.cachedlookup.value.Column;

/**
 * The fields that the steps put out, as far as the settings tell. Nothing here connects or throws.
 */
public final class Layouts {
  private Layouts() {}

  /**
   * What a lookup adds to its input, or writes over it.
   *
   * @param reference empty if unknown; a column whose type is then not stated passes for a String
   */
  public static List<OutputField> lookup(
      Settings settings,
      UnaryOperator<String> variables,
      List<Field> input,
      List<Field> reference) {
    LookupConfig config = new LookupConfig(SettingsReader.forDesign(settings, variables));
    List<OutputField> fields = outputsOf(config.returns, input, reference);
    if (config.insert != null && !config.insert.insertedField.isEmpty()) {
      fields.add(OutputField.insertedFlag(config.insert));
    }
    return fields;
  }

  /**
   * @param cacheColumns empty if unknown
   */
  public static List<Field> reader(
      Settings settings, UnaryOperator<String> variables, List<Field> cacheColumns) {
    ReaderConfig config = new ReaderConfig(SettingsReader.forDesign(settings, variables));
    return outputsOf(config.columnsOf(Field.names(cacheColumns)), List.of(), cacheColumns).stream()
        .map(OutputField::field)
        .collect(toList());
  }

  /** The columns of the cache that a writer fills; none while its settings do not fit its input. */
  public static List<Field> writerColumns(
      Settings settings, UnaryOperator<String> variables, List<Field> input) {
    try {
      return Column.fields(
          new WriterLayout(new WriterConfig(SettingsReader.forDesign(settings, variables)), input)
              .cached());
    } catch (SettingsException e) {
      return List.of();
    }
  }

  private static List<OutputField> outputsOf(
      List<ReturnConfig> returns, List<Field> input, List<Field> reference) {
    List<OutputField> fields = new ArrayList<>();
    for (ReturnConfig returned : returns) {
      int position = Place.indexOf(returned.column, Field.names(reference));
      if (!returned.name.isEmpty()) {
        fields.add(
            ReturnedField.outputOf(
                returned,
                position < 0
                    ? new Field(returned.column, FieldType.STRING)
                    : reference.get(position),
                input));
      }
    }
    return fields;
  }
}
