package org.cachedlookup.sql;

import static java.util.stream.Collectors.joining;

import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Quotes the names of tables and sequences, so that whatever a user typed stays a name. */
public final class Names {
  private static final Pattern PART =
      Pattern.compile(
          "\\G\\s*(?:\"((?:[^\"]|\"\")+)\"|`([^`]+)`|\\[([^\\]]+)]|([^.]+?))\\s*(?:\\.|\\z)");

  private final Dialect dialect;
  private final DatabaseMetaData metadata;

  public Names(Dialect dialect, DatabaseMetaData metadata) {
    this.dialect = dialect;
    this.metadata = metadata;
  }

  /**
   * The qualified, quoted name. A name without quotes takes the case that the database's console
   * would give it, unless the catalogue has one spelt exactly so.
   */
  public String qualify(String schema, String name) throws SQLException {
    List<String> exact = new ArrayList<>();
    List<String> folded = new ArrayList<>();
    split(name, exact, folded);
    if (exact.size() == 1 && !schema.isEmpty()) {
      exact.clear();
      folded.clear();
      split(schema + "." + name, exact, folded);
    }
    int last = exact.size() - 1;
    if (last > 0 && !exact.get(last - 1).equals(folded.get(last - 1))) {
      try (ResultSet schemas = metadata.getSchemas()) {
        keepIfListed(schemas, "TABLE_SCHEM", exact, folded, last - 1);
      }
    }
    if (last >= 0 && !exact.get(last).equals(folded.get(last))) {
      try (ResultSet tables =
          metadata.getTables(null, last > 0 ? folded.get(last - 1) : null, exact.get(last), null)) {
        keepIfListed(tables, "TABLE_NAME", exact, folded, last);
      }
    }
    return folded.stream().map(dialect::quote).collect(joining("."));
  }

  private static void keepIfListed(
      ResultSet list, String label, List<String> exact, List<String> folded, int part)
      throws SQLException {
    while (list.next()) {
      if (exact.get(part).equals(list.getString(label))) {
        folded.set(part, exact.get(part));
      }
    }
  }

  private void split(String name, List<String> exact, List<String> folded) throws SQLException {
    for (Matcher part = PART.matcher(name); part.find(); ) {
      String bare = part.group(4);
      String text =
          part.group(1) != null
              ? part.group(1).replace("\"\"", "\"")
              : part.group(2) != null
                  ? part.group(2)
                  : part.group(3) != null ? part.group(3) : bare;
      exact.add(text);
      if (bare != null && metadata.storesUpperCaseIdentifiers()) {
        folded.add(text.toUpperCase(Locale.ROOT));
      } else {
        folded.add(
            bare != null && metadata.storesLowerCaseIdentifiers()
                ? text.toLowerCase(Locale.ROOT)
                : text);
      }
    }
  }
}
