package org.cachedlookup.settings;

import static java.util.stream.Collectors.toList;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One returned column, resolved. */
public final class ReturnConfig {
  public final Place place;
  public final String column;
  public final String name;

  /** Null when the field takes the column's type, or the type of the field it overwrites. */
  public final @Nullable FieldType type;

  public final String defaultText;
  public final String nullKeyDefaultText;
  public final boolean overwrite;

  private ReturnConfig(String column) {
    this.column = column;
    place = Place.STEP;
    name = column;
    type = null;
    defaultText = "";
    nullKeyDefaultText = "";
    overwrite = false;
  }

  ReturnConfig(SettingsReader in) {
    place = in.place();
    column = in.required(Tags.COLUMN, "return.needsColumn");
    name = in.text(Tags.NAME).isEmpty() ? column : in.text(Tags.NAME);
    // The hosts write "-" or "None" where no type was chosen.
    String typeName = in.text(Tags.TYPE);
    FieldType stated =
        typeName.equals("-") || typeName.equalsIgnoreCase("none")
            ? FieldType.OTHER
            : in.word(Tags.TYPE, FieldType.cacheable(), FieldType.OTHER);
    type = stated == FieldType.OTHER ? null : stated;
    defaultText = in.verbatim(Tags.DEFAULT);
    String forNullKey = in.verbatim(Tags.NULL_KEY_DEFAULT);
    nullKeyDefaultText = forNullKey.isEmpty() ? defaultText : forNullKey;
    overwrite = in.flag(Tags.OVERWRITE);
  }

  /** Each column as it is. */
  public static List<ReturnConfig> all(List<String> columns) {
    return columns.stream().map(ReturnConfig::new).collect(toList());
  }
}
