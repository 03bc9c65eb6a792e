package org.cachedlookup.source;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.RowException;
import org.cachedlookup.match.Criterion;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.settings.InsertConfig;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.sql.Dialect;
import org.cachedlookup.sql.Relation;
import org.cachedlookup.sql.Sql;
import org.cachedlookup.value.Column;
import org.cachedlookup.value.Conversion;
import org.jspecify.annotations.Nullable;

/** The INSERT of a missing member. */
public final class MemberStatement {
  private final MatchPlan plan;
  private final Relation table;
  private final String sequence;
  private final List<String> names = new ArrayList<>();
  private final List<Column> valueColumns = new ArrayList<>();

  /**
   * @param table with all its columns
   * @throws SettingsException for a column that is missing or filled twice
   */
  public MemberStatement(MatchPlan plan, InsertConfig config, Relation table, Session session) {
    this.plan = plan;
    this.table = table;
    plan.equalities().forEach(key -> add(key.config().place, Tags.COLUMN, key.column().name()));
    config.values.forEach(value -> valueColumns.add(add(value.place, Tags.COLUMN, value.column)));
    if (!config.sequence.isEmpty()) {
      add(Place.STEP, Tags.SEQUENCE_COLUMN, config.sequenceColumn);
    }
    sequence =
        config.sequence.isEmpty()
            ? ""
            : session.retrying(() -> new Catalog(session).qualify(config.sequence));
  }

  private Column add(Place place, Setting setting, String name) {
    Column column =
        table
            .columns()
            .get(place.find(setting, name, Column.names(table.columns()), "column.missing"));
    if (names.contains(column.name())) {
      throw place.refuse(setting, "insert.repeatedColumn", column.name());
    }
    names.add(column.name());
    return column;
  }

  public String table() {
    return table.from();
  }

  /** The columns of the insert values, in their order. */
  public List<Column> valueColumns() {
    return valueColumns;
  }

  /**
   * @param further the insert values, in their columns' kinds
   */
  public Sql forMember(
      @Nullable Object[] key, List<@Nullable Object> further, boolean sharedTransaction) {
    Dialect dialect = table.dialect();
    List<@Nullable Object> values = new ArrayList<>();
    for (Criterion equality : plan.equalities()) {
      values.add(Conversion.to(equality.column().kind(), requireNonNull(key[equality.number()])));
    }
    values.addAll(further);
    Sql sql =
        new Sql(
            "INSERT INTO "
                + table.from()
                + names.stream().map(dialect::quote).collect(joining(", ", " (", ") VALUES (")));
    for (int i = 0; i < values.size(); i++) {
      Object value = values.get(i);
      sql.append(i == 0 ? "" : ", ");
      if (value == null) {
        sql.append("NULL");
      } else if (dialect.canHold(value)) {
        sql.bind("?", value);
      } else {
        throw new RowException(
            RowException.Code.INSERT_REFUSED,
            Messages.get("insert.cannotHold", plan.describe(key)));
      }
    }
    if (!sequence.isEmpty()) {
      dialect.appendNextValue(sql.append(", "), sequence);
    }
    return sql.append(")" + (sharedTransaction ? dialect.quietConflictClause() : ""));
  }
}
