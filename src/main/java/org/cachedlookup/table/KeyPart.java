package org.cachedlookup.table;

import java.math.BigDecimal;
import java.time.ZoneId;
import org.cachedlookup.value.Alphabet;
import org.cachedlookup.value.Bytes;
import org.cachedlookup.value.Cells;
import org.cachedlookup.value.Kind;
import org.cachedlookup.value.TextRule;
import org.cachedlookup.value.Times;
import org.jspecify.annotations.Nullable;

/** How one column takes part in a comparison. */
public final class KeyPart {
  private final int cell;
  private final Kind storedKind;
  private final Kind kind;
  private final TextRule rule;
  private final boolean verbatim;

  public KeyPart(int cell, Kind storedKind, TextRule rule, boolean dateOnly) {
    this.cell = cell;
    this.storedKind = storedKind;
    this.kind = dateOnly ? Kind.DATE : storedKind;
    this.rule = storedKind.isText() ? rule : TextRule.EXACT;
    verbatim =
        kind == storedKind
            && kind != Kind.DECIMAL
            && kind != Kind.DOUBLE
            && this.rule.changesNothing();
  }

  /** A part that tells apart all values that differ. */
  public static KeyPart exact(int cell, Kind kind) {
    return new KeyPart(cell, kind, TextRule.EXACT, false);
  }

  public int cell() {
    return cell;
  }

  /** The kind in which values are compared. */
  public Kind kind() {
    return kind;
  }

  public TextRule rule() {
    return rule;
  }

  /** Whether values are compared in the kind in which they are stored. */
  boolean keepsKind() {
    return kind == storedKind;
  }

  /** Whether equal values have equal cells as they are stored. */
  boolean isVerbatim() {
    return verbatim;
  }

  /** The one form of all values of {@link #kind()} that are equal to this one. */
  public Object canonical(Object value) {
    if (verbatim) {
      return value;
    } else if (kind == Kind.DECIMAL) {
      return ((BigDecimal) value).stripTrailingZeros();
    } else if (kind == Kind.DOUBLE) {
      return (Double) value + 0.0;
    }
    return folded(value);
  }

  /** The value as it is compared and ordered. */
  public Object folded(Object value) {
    return kind.isText() ? rule.fold((String) value) : value;
  }

  /** The row's value as {@link #kind()}. */
  public @Nullable Object valueIn(PackedRow row) {
    Object value = row.value(cell, storedKind);
    return value == null || kind == storedKind ? value : Times.dateOf(value);
  }

  public void write(@Nullable Object value, Bytes out) {
    Cells.write(kind, value == null ? null : canonical(value), out);
  }

  /** All that the canonical bytes depend on: an index is reused only where this is the same. */
  @Override
  public String toString() {
    String folding = rule.changesNothing() ? "" : " " + rule;
    if (!rule.changesNothing() && rule.alphabet() == Alphabet.ALL) {
      // Each Java release knows more letters.
      folding += " java " + Runtime.version().feature();
    }
    return cell
        + " "
        + kind
        + folding
        + (storedKind == Kind.INSTANT && kind == Kind.DATE ? " " + ZoneId.systemDefault() : "");
  }
}
