package org.cachedlookup.match;

import java.util.ArrayList;
import java.util.List;
import org.cachedlookup.settings.Condition;
import org.cachedlookup.settings.KeyConfig;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.Source;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.table.KeyPart;
import org.cachedlookup.table.Origin;
import org.cachedlookup.value.Column;
import org.cachedlookup.value.Kind;
import org.cachedlookup.value.TextRule;

/** Binds a lookup's keys to the reference's columns. */
final class Criteria {
  private final List<Column> columns;
  private final Origin origin;
  private final boolean hasDatabase;
  private final List<Criterion> criteria = new ArrayList<>();

  private Criteria(List<Column> columns, Origin origin, boolean hasDatabase) {
    this.columns = columns;
    this.origin = origin;
    this.hasDatabase = hasDatabase;
  }

  static List<Criterion> bind(LookupConfig config, List<Column> columns, Origin origin) {
    Criteria binder = new Criteria(columns, origin, config.source == Source.DATABASE);
    for (KeyConfig key : config.keys) {
      if (key.condition == Condition.BETWEEN) {
        binder.add(key, Tags.FIELD, Condition.GREATER_OR_EQUAL);
        binder.add(key, Tags.FIELD2, Condition.LESS_OR_EQUAL);
      } else {
        binder.add(key, Tags.FIELD, key.condition);
      }
    }
    return List.copyOf(binder.criteria);
  }

  private void add(KeyConfig key, Setting fieldSetting, Condition condition) {
    int cell = key.place.find(Tags.COLUMN, key.column, Column.names(columns), "column.missing");
    Column column = columns.get(cell);
    Kind kind = column.kind();
    TextRule stated = TextRule.stated(key.compare);
    String type = column.field().type().word();
    if (condition == Condition.LIKE && !kind.isText()) {
      throw key.place.refuse(Tags.CONDITION, "key.likeNeedsText", column.name(), type);
    } else if (stated != null && !stated.changesNothing() && !kind.isText()) {
      throw key.place.refuse(Tags.COMPARE, "key.ruleNeedsText", column.name(), type);
    } else if (key.dateOnly && !kind.hasDate()) {
      throw key.place.refuse(Tags.DATE_ONLY, "key.dateOnlyNeedsDate", column.name(), type);
    }
    if (stated == null && !hasDatabase) {
      stated = column.recordedRule();
    }
    boolean collated =
        origin != Origin.STREAM && condition.takesField() && kind.isText() && stated == null;
    if (collated && !hasDatabase && condition != Condition.EQUAL) {
      throw key.place.refuse(Tags.COMPARE, "key.ruleNeededOffline", column.name());
    }
    boolean followsDatabase = collated || (hasDatabase && kind == Kind.GUID && condition.isRange());
    KeyPart part =
        new KeyPart(cell, kind, stated == null ? column.collation() : stated, key.dateOnly);
    criteria.add(
        new Criterion(
            criteria.size(), key, fieldSetting, condition, column, part, followsDatabase));
  }
}
