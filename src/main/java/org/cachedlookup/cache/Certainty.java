package org.cachedlookup.cache;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.Progress;
import org.cachedlookup.match.Criterion;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.table.KeyIndex;
import org.cachedlookup.table.KeyPart;
import org.cachedlookup.table.RowStore;
import org.cachedlookup.table.Table;
import org.cachedlookup.value.Alphabet;
import org.jspecify.annotations.Nullable;

/** Which keys a full table can answer without guessing a collation. */
final class Certainty {
  /** A text key under a collation that is not known for every character. */
  private static final class Doubt {
    final Criterion criterion;
    final boolean columnInAlphabet;

    /** Null when the database cannot say, so that every hit is in doubt. */
    final @Nullable Set<?> contested;

    Doubt(Criterion criterion, boolean columnInAlphabet, @Nullable Set<?> contested) {
      this.criterion = criterion;
      this.columnInAlphabet = columnInAlphabet;
      this.contested = contested;
    }
  }

  private final List<Doubt> doubts = new ArrayList<>();
  private final List<String> reasons = new ArrayList<>();
  private final boolean hitsNeedDatabase;
  private final boolean groupsNeedDatabase;

  /**
   * @param database null where there is none, and every key must be certain
   */
  Certainty(
      MatchPlan plan, Table table, FullFinder.@Nullable Database database, Progress progress) {
    for (Criterion equality : plan.equalities()) {
      if (equality.part().rule().alphabet() != Alphabet.ALL) {
        doubts.add(doubtOf(equality, table, database, progress));
        reasons.add(Messages.get("full.collation", equality.column().name()));
      }
    }
    List<Criterion> foreign = plan.where(each -> each.followsDatabase() && !each.isEquality());
    foreign.forEach(
        each ->
            reasons.add(
                Messages.get("full.textCondition", each.condition().word(), each.column().name())));
    plan.ordering()
        .rankedCells()
        .forEach(
            cell -> reasons.add(Messages.get("full.textOrder", plan.columns().get(cell).name())));
    hitsNeedDatabase = !foreign.isEmpty();
    groupsNeedDatabase = !plan.ordering().rankedCells().isEmpty();
  }

  private static Doubt doubtOf(
      Criterion equality, Table table, FullFinder.@Nullable Database database, Progress progress) {
    KeyPart part = equality.part();
    if (table.derived(
        "alphabet " + part.cell(),
        Boolean.class,
        progress,
        () -> isInAlphabet(table, part, progress))) {
      return new Doubt(equality, true, Set.of());
    } else if (database == null) {
      throw equality
          .config()
          .place
          .refuse(Tags.COMPARE, "key.ruleNeededOffline", equality.column().name());
    }
    Optional<?> contested =
        table.derived(
            "contested " + part.cell(),
            Optional.class,
            progress,
            () -> Optional.ofNullable(database.contestedSpellings(part)));
    return new Doubt(equality, false, (Set<?>) contested.orElse(null));
  }

  private static boolean isInAlphabet(Table table, KeyPart part, Progress progress) {
    for (RowStore.Cursor cursor = table.rows().cursor(progress); cursor.next(); ) {
      Object text = part.valueIn(cursor.row());
      if (text != null && !part.rule().alphabet().contains((String) text)) {
        return false;
      }
    }
    return true;
  }

  boolean isComplete() {
    return reasons.isEmpty();
  }

  /** Why some keys go to the database, and what would avoid it. */
  String reasons() {
    return String.join(" Also, ", reasons);
  }

  boolean covers(@Nullable Object[] key, long entry) {
    if (entry == KeyIndex.ABSENT) {
      return doubtAbout(key) == null;
    } else if (hitsNeedDatabase || (groupsNeedDatabase && KeyIndex.isGroup(entry))) {
      return false;
    }
    for (Doubt doubt : doubts) {
      Object text = key[doubt.criterion.number()];
      if (text != null
          && (doubt.contested == null
              || (!doubt.contested.isEmpty()
                  && doubt.contested.contains(doubt.criterion.part().folded(text))))) {
        return false;
      }
    }
    return true;
  }

  /** The criterion under which a key that was not found might yet equal some row, or null. */
  @Nullable Criterion doubtAbout(@Nullable Object[] key) {
    for (Doubt doubt : doubts) {
      Object text = key[doubt.criterion.number()];
      if (text != null
          && !(doubt.columnInAlphabet
              && doubt.criterion.part().rule().alphabet().contains((String) text))) {
        return doubt.criterion;
      }
    }
    return null;
  }
}
