package org.cachedlookup.cache;

import java.util.Arrays;
import org.cachedlookup.match.Criterion;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.table.KeyPart;
import org.cachedlookup.value.Bytes;
import org.cachedlookup.value.Inexact;
import org.jspecify.annotations.Nullable;

/**
 * Turns a key into the bytes under which its answer is kept: as it was asked, not as it was found.
 */
final class Questions {
  private final Criterion[] ofGroup;
  private final Criterion[] ofWhole;
  private final KeyPart[] parts;
  private final int groupNumber;
  private final int wholeNumber;
  private final Bytes bytes = new Bytes();

  Questions(MatchPlan plan, Answers answers) {
    ofWhole = plan.where(each -> each.condition().takesField()).toArray(Criterion[]::new);
    ofGroup =
        plan.where(each -> each.isEquality() || each.followsDatabase()).toArray(Criterion[]::new);
    parts =
        plan.criteria().stream()
            .map(
                each ->
                    each.followsDatabase()
                        ? KeyPart.exact(each.part().cell(), each.part().kind())
                        : each.part())
            .toArray(KeyPart[]::new);
    groupNumber =
        answers.numberOf(
            Arrays.toString(ofGroup)
                + plan.indexBounds()
                + plan.ordering().rankedCells()
                + plan.filtersByKey()
                + plan.needsGroups());
    wholeNumber = answers.numberOf(plan.choice());
  }

  /** Whether a group would be the whole reference. */
  boolean hasNoGroups() {
    return ofGroup.length == 0;
  }

  PackedKey keyOf(@Nullable Object[] key, boolean whole) {
    bytes.clear();
    bytes.putVarint(whole ? wholeNumber : groupNumber);
    for (Criterion criterion : whole ? ofWhole : ofGroup) {
      Object value = key[criterion.number()];
      parts[criterion.number()].write(value == null ? null : Inexact.nearestTo(value), bytes);
      if (whole) {
        bytes.putVarint(Inexact.sideOf(value) + 1);
      }
    }
    return new PackedKey(bytes);
  }
}
