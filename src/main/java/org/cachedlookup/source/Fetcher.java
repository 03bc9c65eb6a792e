package org.cachedlookup.source;

import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.cachedlookup.base.Limits;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.RowException;
import org.cachedlookup.match.Criterion;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.settings.Condition;
import org.cachedlookup.sql.KeyQuery;
import org.cachedlookup.sql.Relation;
import org.cachedlookup.sql.Term;
import org.cachedlookup.table.KeyShape;
import org.cachedlookup.table.PackedRow;
import org.cachedlookup.table.RangeIndex;
import org.cachedlookup.table.RowStore;
import org.cachedlookup.table.Rows;
import org.cachedlookup.value.Alphabet;
import org.cachedlookup.value.Bytes;
import org.cachedlookup.value.Kind;

/** Asks the database for many keys at once, and deals the rows out to them. Not thread-safe. */
public final class Fetcher {
  /** The answers to one batch would take too much memory together. */
  public static final class BatchTooLarge extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private static final long MOST_BATCH_BYTES = 32 << 20;

  /** Keeps a statement well under the servers' packet limits. */
  private static final int MOST_KEY_CHARACTERS = 1 << 20;

  /** The keys that share their terms, and so a query. */
  private static final class Batch {
    final List<Ask> asks = new ArrayList<>();
    final List<List<Object>> values = new ArrayList<>();
  }

  private final Session session;
  private final Relation relation;
  private final MatchPlan plan;
  private final List<Translation> ofGroup = new ArrayList<>();
  private final List<Translation> ofFilters = new ArrayList<>();
  private final List<Criterion> ownEqualities;
  private final KeyShape ownShape;
  private final boolean followsDatabase;
  private final boolean nearestOnly;
  private final int mostGroupRows;
  private final Bytes cells = new Bytes();
  private final Bytes key = new Bytes();
  private final PackedRow row;
  private final Rows copies =
      (address, view) -> view.viewCopy(ByteBuffer.wrap(cells.array(), 0, cells.length()), address);
  private long bytesLeft;
  private boolean warnedOfScans;

  public Fetcher(Session session, Relation relation, MatchPlan plan) {
    this.session = session;
    this.relation = relation;
    this.plan = plan;
    for (Criterion criterion : plan.where(each -> each.condition().takesField())) {
      (plan.filters().contains(criterion) ? ofFilters : ofGroup)
          .add(new Translation(criterion, relation));
    }
    ownEqualities = plan.where(each -> each.isEquality() && !each.followsDatabase());
    ownShape = MatchPlan.shapeOf(ownEqualities);
    followsDatabase = !plan.where(Criterion::followsDatabase).isEmpty();
    nearestOnly = plan.filters().size() == 1 && plan.best() == RangeIndex.Best.NEAREST;
    mostGroupRows =
        plan.filtersByKey() && !plan.needsGroups() ? Limits.GROUP_ROWS : Integer.MAX_VALUE;
    row = plan.newRow();
  }

  /** Answers the asks, retrying if the connection is lost. */
  public void fetch(List<Ask> asks) {
    session.retrying(
        () -> {
          fetchOnce(asks);
          return asks;
        });
  }

  /** False where a failed query would take the run's whole transaction with it. */
  public boolean mayFailHarmlessly() throws SQLException {
    return !session.isSpoiltByFailure();
  }

  public void fetchOnce(List<Ask> asks) throws SQLException {
    bytesLeft = asks.size() > 1 ? MOST_BATCH_BYTES : Long.MAX_VALUE;
    Map<List<Term>, Batch> batches = new LinkedHashMap<>();
    List<Term> terms = new ArrayList<>();
    for (Ask ask : asks) {
      ask.reset();
      terms.clear();
      List<Object> values = new ArrayList<>(ofGroup.size());
      if (translate(ask, terms, values)) {
        Batch batch = batches.get(terms);
        if (batch == null) {
          batch = new Batch();
          batches.put(List.copyOf(terms), batch);
        }
        batch.asks.add(ask);
        batch.values.add(values);
      }
    }
    for (Map.Entry<List<Term>, Batch> entry : batches.entrySet()) {
      KeyQuery query =
          new KeyQuery(relation, entry.getKey(), plan.ordering().rankedCells(), followsDatabase);
      if (query.scansEverything() && !warnedOfScans && !ofGroup.isEmpty()) {
        warnedOfScans = true;
        session.progress().log(Messages.get("partial.scans"));
      }
      Batch batch = entry.getValue();
      for (int start = 0, end; start < batch.asks.size(); start = end) {
        end = endOfQuery(batch.values, start, query.mostKeys());
        runOrBisect(query, batch.asks.subList(start, end), batch.values.subList(start, end));
      }
    }
    asks.forEach(ask -> ask.finish(plan, session.progress()));
  }

  /** False when the key cannot be in this database. */
  private boolean translate(Ask ask, List<Term> terms, List<Object> values) {
    boolean exact = true;
    for (Translation each : ofGroup) {
      exact &= each.add(ask.key[each.criterion().number()], false, terms, values);
    }
    if (ask.whole) {
      for (Translation each : ofFilters) {
        each.add(ask.key[each.criterion().number()], nearestOnly && exact, terms, values);
      }
    }
    for (Object value : values) {
      if (!relation.dialect().canHold(value)) {
        return false;
      }
    }
    return true;
  }

  private static int endOfQuery(List<List<Object>> keys, int start, int mostKeys) {
    int end = start;
    for (long size = 0;
        end < keys.size() && end - start < mostKeys && size < MOST_KEY_CHARACTERS;
        end++) {
      for (Object value : keys.get(end)) {
        size +=
            value instanceof String
                ? ((String) value).length()
                : value instanceof byte[] ? ((byte[]) value).length : 0;
      }
    }
    return end;
  }

  /** One key that the database cannot take fails its whole query, so halves are tried in turn. */
  private void runOrBisect(KeyQuery query, List<Ask> asks, List<List<Object>> values)
      throws SQLException {
    try {
      boolean large =
          query.scansEverything()
              || plan.filtersByKey()
              || plan.equalities().size() < ofGroup.size();
      session.query(
          query.forKeys(values), large, results -> read(results, query.numbersKeys(), asks));
    } catch (RowException e) {
      throw LookupException.of("source.badValue", e.getMessage());
    } catch (SQLException e) {
      boolean foreign =
          relation.dialect().isForeignCharacter(e)
              && values.stream().flatMap(List::stream).anyMatch(Fetcher::isBeyondAscii);
      if (session.isSpoiltByFailure() || !(foreign || isUnreadableKey(e))) {
        throw e;
      }
      asks.forEach(Ask::reset);
      int half = asks.size() / 2;
      if (half > 0) {
        runOrBisect(query, asks.subList(0, half), values.subList(0, half));
        runOrBisect(query, asks.subList(half, asks.size()), values.subList(half, asks.size()));
      } else if (!foreign) {
        String message =
            Messages.get("key.refused", plan.describe(asks.get(0).key), session.explain(e));
        asks.get(0).refuse(new RowException(RowException.Code.BAD_KEY, message));
      }
    }
  }

  private static boolean isBeyondAscii(Object value) {
    return value instanceof String && !Alphabet.ASCII.contains((String) value);
  }

  /** Only the database can parse a value of one of its own types, or a pattern. */
  private boolean isUnreadableKey(SQLException failure) {
    String state = Objects.toString(failure.getSQLState(), "");
    return plan.criteria().stream()
        .filter(Criterion::followsDatabase)
        .anyMatch(
            each ->
                each.column().kind() == Kind.OPAQUE
                    ? state.matches("22(P02|00[378]|018|030)")
                    : each.condition() == Condition.LIKE && state.equals("22025"));
  }

  private List<Ask> read(ResultSet results, boolean numbered, List<Ask> asks) throws SQLException {
    Map<ByteBuffer, List<Ask>> byKey = numbered ? Map.of() : byOwnKey(asks);
    int firstPosition = numbered ? 2 : 1;
    while (results.next()) {
      session.progress().checkNotStopped();
      Ask numberedAsk = numbered ? asks.get(results.getInt(1) - 1) : null;
      readRow(results, firstPosition);
      if (numberedAsk == null) {
        key.clear();
        ownShape.write(row, key);
        byKey
            .getOrDefault(ByteBuffer.wrap(key.array(), 0, key.length()), List.of())
            .forEach(this::deal);
      } else if (hasOwnKey(numberedAsk)) {
        deal(numberedAsk);
      }
    }
    // A cancelled query may end as if it had no more rows.
    session.progress().checkNotStopped();
    return asks;
  }

  private void readRow(ResultSet results, int firstPosition) throws SQLException {
    cells.clear();
    relation.read(results, firstPosition, cells);
    for (int rank = 0; rank < plan.ordering().rankedCells().size(); rank++) {
      cells.putLong(results.getLong(firstPosition + plan.columns().size() + rank));
    }
    RowStore.Builder.checkRowSize(cells.length());
    row.view(cells.array(), 0, cells.length(), 0);
  }

  private boolean hasOwnKey(Ask ask) {
    for (Criterion equality : ownEqualities) {
      if (!equality.test(row, ask.key)) {
        return false;
      }
    }
    return true;
  }

  private Map<ByteBuffer, List<Ask>> byOwnKey(List<Ask> asks) {
    Map<ByteBuffer, List<Ask>> byKey = new HashMap<>();
    for (Ask ask : asks) {
      key.clear();
      ownEqualities.forEach(equality -> equality.part().write(ask.key[equality.number()], key));
      byKey.computeIfAbsent(ByteBuffer.wrap(key.toArray()), unused -> new ArrayList<>(1)).add(ask);
    }
    return byKey;
  }

  private void deal(Ask ask) {
    bytesLeft -= ask.add(plan, row, copies, mostGroupRows);
    if (bytesLeft < 0) {
      throw new BatchTooLarge();
    }
  }
}
