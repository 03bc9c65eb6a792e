package org.cachedlookup.settings;

import java.util.EnumSet;
import java.util.Set;

/** One key of a lookup or a writer, resolved. */
public final class KeyConfig {
  public final Place place;
  public final String field;
  public final String field2;
  public final String column;
  public final Condition condition;

  /** The stated text rule; empty when text follows its column. */
  public final Set<TextOption> compare;

  public final boolean dateOnly;
  public final boolean nullMatches;
  public final boolean nullIsOpen;

  private KeyConfig(SettingsReader in, Condition condition, String field, String column) {
    this.place = in.place();
    this.condition = condition;
    this.field = field;
    this.column = column;
    field2 = condition == Condition.BETWEEN ? in.required(Tags.FIELD2, "key.needsField2") : "";
    compare = readCompare(in);
    dateOnly = in.flag(Tags.DATE_ONLY);
    nullMatches = in.flag(Tags.NULL_MATCHES);
    nullIsOpen = in.flag(Tags.NULL_IS_OPEN);
    if (nullMatches && condition != Condition.EQUAL) {
      in.reject(Tags.NULL_MATCHES, "key.nullMatchesNeedsEqual");
    }
    if (nullIsOpen && !condition.isStart() && !condition.isEnd()) {
      in.reject(Tags.NULL_IS_OPEN, "key.nullIsOpenNeedsBound");
    }
  }

  static KeyConfig ofLookup(SettingsReader in) {
    Condition condition = in.word(Tags.CONDITION, Condition.values(), Condition.EQUAL);
    String field = condition.takesField() ? in.required(Tags.FIELD, "key.needsField") : "";
    return new KeyConfig(in, condition, field, in.required(Tags.COLUMN, "key.needsColumn"));
  }

  static KeyConfig ofWriter(SettingsReader in) {
    String field = in.required(Tags.FIELD, "key.needsField");
    return new KeyConfig(in, Condition.EQUAL, field, field);
  }

  private static Set<TextOption> readCompare(SettingsReader in) {
    Set<TextOption> options = EnumSet.noneOf(TextOption.class);
    for (String word : in.names(Tags.COMPARE)) {
      TextOption option = Word.find(TextOption.values(), word);
      if (option == null) {
        in.reject(
            Tags.COMPARE, "setting.unknownWord", word, String.join(", ", Tags.COMPARE.words()));
      } else {
        options.add(option);
      }
    }
    if (options.size() > 1
        && (options.contains(TextOption.EXACT) || options.contains(TextOption.COLLATION))) {
      in.reject(Tags.COMPARE, "key.compareContradicts");
    }
    options.remove(TextOption.COLLATION);
    return options;
  }
}
