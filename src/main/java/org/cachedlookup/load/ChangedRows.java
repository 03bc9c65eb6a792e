package org.cachedlookup.load;

import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.RowException;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.RefreshConfig;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.source.Loader;
import org.cachedlookup.table.KeyPart;
import org.cachedlookup.table.KeyShape;
import org.cachedlookup.table.Merge;
import org.cachedlookup.table.RowStore;
import org.cachedlookup.table.Table;
import org.cachedlookup.value.Column;
import org.cachedlookup.value.Conversion;
import org.cachedlookup.value.Inexact;
import org.cachedlookup.value.Kind;
import org.cachedlookup.value.Times;
import org.cachedlookup.value.ValueText;
import org.jspecify.annotations.Nullable;

/** Incremental refresh: the rows modified since a table's high-water mark, merged into it. */
final class ChangedRows {
  private final FullLoad load;
  private final RefreshConfig config;
  private final KeyPart modified;
  private final KeyShape id;
  private @Nullable Object knownMark;
  private @Nullable Table marked;

  ChangedRows(FullLoad load) {
    this.load = load;
    config = load.config.refresh;
    List<Column> columns = load.relation.columns();
    modified = partOf(Tags.MODIFIED_COLUMN, config.modifiedColumn, columns);
    if (!modified.kind().hasDate() && !modified.kind().isNumber()) {
      Column column = columns.get(modified.cell());
      throw Place.STEP.refuse(
          Tags.MODIFIED_COLUMN,
          "refresh.needsTimeOrNumber",
          column.name(),
          column.field().type().word());
    }
    if (modified.kind().isNumber() && config.overlapHasUnit) {
      throw Place.STEP.refuse(Tags.OVERLAP, "refresh.overlapNeedsCount", config.modifiedColumn);
    }
    // An id that changes only its case looks like an insert, and the count then shows the delete.
    id =
        new KeyShape(
            config.rowId.stream()
                .map(name -> partOf(Tags.ROW_ID, name, columns))
                .collect(toList()));
  }

  private static KeyPart partOf(Setting setting, String name, List<Column> columns) {
    int cell = Place.STEP.find(setting, name, Column.names(columns), "column.missing");
    return KeyPart.exact(cell, columns.get(cell).kind());
  }

  /** A new reference to the table with the changes: to {@code old} itself if there are none. */
  Table applyTo(Table old, String mark) {
    Object since =
        config.changedSince.isEmpty() ? lessOverlap(parse(mark)) : parse(config.changedSince);
    Table changes =
        new Loader(load.session, load.relation, old.columns(), load::newStorage)
            .loadFrom(modified.cell(), since);
    try {
      load.progress.log(
          Messages.get("refresh.merged", changes.rows().rowCount(), ValueText.shown(since)));
      checkIds(changes);
      Merge merge = new Merge(changes, id, row -> false, load.progress);
      if (merge.changesNothing(old)) {
        return old.retain();
      }
      knownMark = greatest(changes, mark.isEmpty() ? null : parse(mark));
      marked =
          Table.filling(
              load.newStorage(),
              storage ->
                  new Table(
                      old.columns(),
                      merge.apply(old, old.columns().size(), storage),
                      old.origin(),
                      storage,
                      changes.created()));
      return marked;
    } finally {
      changes.release();
    }
  }

  /** The high-water mark of a table, or empty. */
  String markOf(Table table) {
    if (table != marked) {
      checkIds(table);
      knownMark = greatest(table, null);
    }
    Object mark = knownMark;
    // An instant keeps its offset, so the mark means the same in every zone.
    return mark == null ? "" : modified.kind().hasDate() ? mark.toString() : ValueText.of(mark);
  }

  private void checkIds(Table table) {
    long repeated = table.rows().rowCount() - table.index(id, load.progress).keyCount();
    if (repeated > 0) {
      throw Place.STEP.refuse(
          Tags.ROW_ID, "refresh.idNotUnique", repeated, String.join(", ", config.rowId));
    }
  }

  /**
   * Passes over times in the future, or one mistyped date would hide all changes until then. The
   * present cannot stand in for them, because the database's clock may be hours behind this one.
   */
  private @Nullable Object greatest(Table table, @Nullable Object atLeast) {
    Object now =
        modified.kind().hasDate()
            ? Inexact.nearestTo(Conversion.to(modified.kind(), table.created()))
            : null;
    Object greatest = atLeast;
    for (RowStore.Cursor cursor = table.rows().cursor(load.progress); cursor.next(); ) {
      Object value = modified.valueIn(cursor.row());
      if (value != null
          && (now == null || modified.kind().compare(value, now) <= 0)
          && (greatest == null || modified.kind().compare(value, greatest) > 0)) {
        greatest = value;
      }
    }
    return greatest;
  }

  private Object parse(String mark) {
    try {
      return Inexact.nearestTo(Conversion.to(modified.kind(), mark));
    } catch (RowException e) {
      throw Place.STEP.refuse(Tags.CHANGED_SINCE, "text", e.getMessage());
    }
  }

  private Object lessOverlap(Object mark) {
    Object earlier;
    if (mark instanceof Instant) {
      earlier = ((Instant) mark).minus(config.overlap);
    } else if (modified.kind().hasDate()) {
      earlier = Times.localOf(mark).minus(config.overlap);
    } else {
      earlier =
          ((BigDecimal) Conversion.exactly(Kind.DECIMAL, mark))
              .subtract(BigDecimal.valueOf(config.overlapCount));
    }
    return Inexact.nearestTo(Conversion.to(modified.kind(), earlier));
  }
}
