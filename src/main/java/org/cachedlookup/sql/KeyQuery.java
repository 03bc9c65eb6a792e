package org.cachedlookup.sql;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.List;

/** The query for a batch of keys that are compared by the same terms. */
public final class KeyQuery {
  private enum Form {
    /** No term has a value, so one scan serves all keys. */
    SCAN,
    /** {@code IN}: quick, but it does not say which key a row matched. */
    LIST,
    JOIN,
    /** One branch a key, for a database of which nothing is known. */
    UNION
  }

  private static final int UNION_BRANCHES = 50;

  private final Relation relation;
  private final Dialect dialect;
  private final List<Term> terms;
  private final List<Term> valued;
  private final String selectList;
  private final Form form;

  /**
   * @param rankedCells the columns whose rank in the database's order is wanted after the others
   * @param needsKeyNumber whether only the database can tell which key a row matched
   */
  public KeyQuery(
      Relation relation, List<Term> terms, List<Integer> rankedCells, boolean needsKeyNumber) {
    this.relation = relation;
    this.dialect = relation.dialect();
    this.terms = terms;
    valued = terms.stream().filter(Term::hasValue).collect(toList());
    StringBuilder list = new StringBuilder(relation.selectList());
    for (int cell : rankedCells) {
      list.append(", DENSE_RANK() OVER (ORDER BY ")
          .append(dialect.compared(relation.sqlColumns().get(cell), "q"))
          .append(')');
    }
    selectList = list.toString();
    if (valued.isEmpty()) {
      form = Form.SCAN;
    } else if (terms.size() == 1
        && terms.get(0).isEquality()
        && !needsKeyNumber
        && dialect.prefersList()) {
      form = Form.LIST;
    } else {
      form = dialect.joinsKeys() ? Form.JOIN : Form.UNION;
    }
  }

  /** Whether each row starts with the number of its key, counted from 1. */
  public boolean numbersKeys() {
    return form == Form.JOIN || form == Form.UNION;
  }

  public boolean scansEverything() {
    return form == Form.SCAN;
  }

  public int mostKeys() {
    if (form == Form.SCAN) {
      return Integer.MAX_VALUE;
    }
    int most = dialect.mostKeys(valued.size());
    return form == Form.UNION ? Math.min(most, UNION_BRANCHES) : most;
  }

  /** Each key is the values of the terms that have one. */
  public Sql forKeys(List<List<Object>> keys) {
    Sql sql = relation.statement("");
    if (form == Form.UNION) {
      for (int i = 0; i < keys.size(); i++) {
        sql.append(
            (i == 0 ? "" : " UNION ALL ")
                + "SELECT "
                + (i + 1)
                + ", "
                + selectList
                + " FROM "
                + relation.from()
                + " q");
        appendWhere(sql, keys.get(i));
      }
    } else if (form == Form.JOIN) {
      appendJoin(sql, keys);
    } else {
      sql.append("SELECT " + selectList + " FROM " + relation.from() + " q");
      if (form == Form.LIST) {
        appendList(sql, keys);
      } else {
        appendWhere(sql, List.of());
      }
    }
    return sql;
  }

  /** Appends the terms with the values of one key. */
  public void appendWhere(Sql sql, List<Object> key) {
    for (Term term : terms) {
      sql.append(term == terms.get(0) ? " WHERE " : " AND ");
      if (term.hasValue()) {
        sql.bind(
            term.compare(dialect, "q", dialect.placeholder(term)), key.get(valued.indexOf(term)));
      } else {
        sql.append(term.compare(dialect, "q", ""));
      }
    }
  }

  private void appendList(Sql sql, List<List<Object>> keys) {
    Term term = terms.get(0);
    String placeholder = dialect.keyFor(term, dialect.placeholder(term));
    sql.append(" WHERE " + term.columnIn(dialect, "q") + " IN (");
    for (int i = 0; i < keys.size(); i++) {
      sql.append(i == 0 ? "" : ", ").bind(placeholder, keys.get(i).get(0));
    }
    sql.append(")");
  }

  private void appendJoin(Sql sql, List<List<Object>> keys) {
    sql.append("SELECT k.n, " + selectList + " FROM ");
    dialect.appendKeyTable(sql, relation, valued, keys);
    sql.append(" JOIN " + relation.from() + " q ON " + joinedTerms("q", terms));
    for (Term term : terms) {
      if (term.form == Term.Form.NEAREST) {
        sql.append(" AND " + nearest(term));
      }
    }
  }

  private String joinedTerms(String alias, List<Term> some) {
    return some.stream()
        .map(term -> term.compare(dialect, alias, keyColumn(term)))
        .collect(joining(" AND "));
  }

  private String keyColumn(Term term) {
    return "k.k" + valued.indexOf(term);
  }

  /** Spares "the latest row before this day" from fetching all the earlier ones. */
  private String nearest(Term bound) {
    boolean isStart = bound.condition.isStart();
    List<Term> others = terms.stream().filter(term -> term != bound).collect(toList());
    String inner = bound.columnIn(dialect, "r");
    return bound.columnIn(dialect, "q")
        + (isStart ? " >= COALESCE((SELECT MAX(" : " <= COALESCE((SELECT MIN(")
        + (inner
            + ") FROM "
            + relation.from()
            + " r WHERE "
            + inner
            + (isStart ? " < " : " > ")
            + keyColumn(bound))
        + (others.isEmpty() ? "" : " AND " + joinedTerms("r", others))
        + ("), " + keyColumn(bound) + ")");
  }
}
