package org.cachedlookup.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One column of {@code order_by}. */
public final class OrderTerm {
  private static final Pattern TERM =
      Pattern.compile("(?is)(.+?)(?:\\s+(asc|desc)(?:ending)?)?(?:\\s+nulls\\s+(first|last))?");

  public final String column;
  public final boolean descending;

  /** Null when NULLs sort where the source puts them. */
  public final @Nullable Boolean nullsFirst;

  private OrderTerm(Matcher parts) {
    column = parts.group(1);
    descending = "desc".equalsIgnoreCase(parts.group(2));
    nullsFirst = parts.group(3) == null ? null : parts.group(3).equalsIgnoreCase("first");
  }

  static List<OrderTerm> read(SettingsReader in) {
    List<OrderTerm> terms = new ArrayList<>();
    for (String text : in.names(Tags.ORDER_BY)) {
      Matcher parts =
          TERM.matcher(text.replaceFirst("(?i)^order\\s+by\\s+", "").replaceFirst("\\s*;$", ""));
      if (parts.matches()) {
        terms.add(new OrderTerm(parts));
      }
    }
    return List.copyOf(terms);
  }
}
