package org.cachedlookup.source;

import java.time.LocalDate;
import java.util.List;
import org.cachedlookup.match.Criterion;
import org.cachedlookup.settings.Condition;
import org.cachedlookup.sql.Dialect;
import org.cachedlookup.sql.Relation;
import org.cachedlookup.sql.SqlColumn;
import org.cachedlookup.sql.Term;
import org.cachedlookup.value.Alphabet;
import org.cachedlookup.value.Conversion;
import org.cachedlookup.value.Inexact;
import org.cachedlookup.value.Kind;
import org.cachedlookup.value.TextRule;
import org.jspecify.annotations.Nullable;

/**
 * One criterion in SQL. Where the database's comparison is the truth the terms are the criterion
 * itself. Otherwise they find at least its rows, and the engine tests those exactly: so a key that
 * the database rounds, or a rule that it lacks, can cost time but never change an answer.
 */
final class Translation {
  private final Criterion criterion;
  private final Dialect dialect;
  private final SqlColumn column;
  private final Term isNull;
  private final Term plain;
  private final Term equal;
  private final Term from;
  private final Term until;
  private final Term nearest;

  Translation(Criterion criterion, Relation relation) {
    this.criterion = criterion;
    dialect = relation.dialect();
    column = relation.sqlColumns().get(criterion.part().cell());
    Term.Form form = criterion.config().nullIsOpen ? Term.Form.OR_NULL : Term.Form.PLAIN;
    TextRule rule = criterion.followsDatabase() ? TextRule.EXACT : criterion.part().rule();
    isNull = new Term(column, Condition.EQUAL, Term.Form.IS_NULL, TextRule.EXACT);
    plain = new Term(column, criterion.condition(), form, rule);
    equal = new Term(column, Condition.EQUAL, form, rule);
    from = new Term(column, Condition.GREATER_OR_EQUAL, form, rule);
    until = new Term(column, Condition.LESS_OR_EQUAL, form, rule);
    nearest =
        new Term(
            column,
            criterion.condition().isStart() ? Condition.LESS_OR_EQUAL : Condition.GREATER_OR_EQUAL,
            Term.Form.NEAREST,
            rule);
  }

  Criterion criterion() {
    return criterion;
  }

  /**
   * Adds the terms and values for one key.
   *
   * @param nearestOnly whether a bound may leave out all but the nearest rows
   * @return whether the terms find no more than the criterion does
   */
  boolean add(@Nullable Object fitted, boolean nearestOnly, List<Term> terms, List<Object> values) {
    if (fitted == null) {
      terms.add(isNull);
      return true;
    }
    Object value = Inexact.nearestTo(fitted);
    Condition condition = criterion.condition();
    if (criterion.followsDatabase()) {
      String only = condition == Condition.LIKE ? dialect.likeAsEquality(value.toString()) : null;
      terms.add(only == null ? plain : equal);
      return values.add(only == null ? value : only);
    } else if (criterion.part().kind().isText()) {
      addStatedRule((String) value, terms, values);
      return false;
    } else if (criterion.part().kind() != column.column().kind()) {
      addDay((LocalDate) value, terms, values);
      return false;
    } else if (condition == Condition.EQUAL) {
      return addIfComparable(plain, value, terms, values);
    } else if (condition.isRange()) {
      boolean hasExtremes = column.column().kind().isNumber() || column.column().kind().hasDate();
      Term term =
          nearestOnly && hasExtremes && !criterion.config().nullIsOpen
              ? nearest
              : condition.isStart() ? until : from;
      addIfComparable(term, value, terms, values);
    }
    return false;
  }

  private boolean addIfComparable(Term term, Object value, List<Term> terms, List<Object> values) {
    return dialect.canCompare(column, value) && terms.add(term) && values.add(value);
  }

  /** Databases agree on trimming and on ASCII's case, and on nothing more. */
  private void addStatedRule(String text, List<Term> terms, List<Object> values) {
    TextRule rule = criterion.part().rule();
    boolean lowerable = Alphabet.ASCII.contains(text) && dialect.asciiLower("") != null;
    if (criterion.isEquality()
        && column.column().kind() == Kind.TEXT
        && !rule.ignoresAccents()
        && (lowerable || !rule.ignoresCase())) {
      addIfComparable(plain, rule.fold(text), terms, values);
    }
  }

  /** A day is a range of timestamps, which can use the column's index. */
  private void addDay(LocalDate day, List<Term> terms, List<Object> values) {
    Condition condition = criterion.condition();
    Kind kind = column.column().kind();
    if (criterion.isEquality() || condition.isEnd()) {
      addIfComparable(from, Conversion.to(kind, day), terms, values);
    }
    if ((criterion.isEquality() || condition.isStart()) && day.isBefore(LocalDate.MAX)) {
      addIfComparable(until, Conversion.to(kind, day.plusDays(1)), terms, values);
    }
  }
}
