package org.cachedlookup.cache;

import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.function.Supplier;
import org.cachedlookup.base.Locks;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.RowException;
import org.cachedlookup.base.Waits;
import org.cachedlookup.match.Group;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.match.Selection;
import org.cachedlookup.match.Versions;
import org.cachedlookup.source.MemberStatement;
import org.cachedlookup.source.Session;
import org.cachedlookup.sql.Dialect;
import org.cachedlookup.sql.Sql;
import org.cachedlookup.value.Column;
import org.jspecify.annotations.Nullable;

/**
 * Adds missing members, each once. Within the process a lock and a fresh query see to that, and the
 * database judges which spellings are equal. Between processes the table's unique index does.
 */
public final class Inserter {
  /** The outcome for one row. */
  public static final class Member {
    public final Group rows;

    /** False when the member turned out to be there. */
    public final boolean inserted;

    private Member(Group rows, boolean inserted) {
      this.rows = rows;
      this.inserted = inserted;
    }
  }

  private final MatchPlan plan;
  private final Session session;
  private final RemoteFinder finder;
  private final MemberStatement statement;
  private final Lock lock;

  public Inserter(MatchPlan plan, Session session, RemoteFinder finder, MemberStatement statement) {
    this.plan = plan;
    this.session = session;
    this.finder = finder;
    this.statement = statement;
    // A transaction waits at the index for another's uncommitted member, and must not hold its
    // lock.
    String transaction =
        session.database().isShared() ? " " + session.retrying(session::connectionNumber) : "";
    lock = Locks.named("insert " + session.identity().get(0) + statement.table() + transaction);
  }

  /** The columns of the values that {@link #ensure} takes. */
  public List<Column> valueColumns() {
    return statement.valueColumns();
  }

  /**
   * Makes sure that the key's member exists, and is committed unless the run is one transaction.
   *
   * @param values gives the further columns' values, if they turn out to be needed
   * @throws RowException when the database refuses the member
   */
  public Member ensure(@Nullable Object[] key, Supplier<List<@Nullable Object>> values) {
    Group known = finder.recall(key);
    if (known != null && Versions.exist(plan, known)) {
      return new Member(known, false);
    }
    return Waits.locked(
        lock,
        session.progress(),
        () -> {
          Member member = session.retrying(() -> findOrInsert(key, values));
          finder.noteMember(key, member.rows);
          return member;
        });
  }

  private Member findOrInsert(@Nullable Object[] key, Supplier<List<@Nullable Object>> values)
      throws SQLException {
    Group rows = finder.fetchNow(key);
    if (Versions.exist(plan, rows)) {
      return new Member(rows, false);
    }
    Sql insert = statement.forMember(key, values.get(), session.database().isShared());
    try {
      return session.inTransaction(
          () -> {
            boolean inserted = session.update(insert) != 0;
            return new Member(checked(key, finder.fetchNow(key)), inserted);
          });
    } catch (SQLException e) {
      Dialect dialect = session.dialect();
      if (session.isSpoiltByFailure()
          || !(dialect.isRowRefused(e) || dialect.isForeignCharacter(e))) {
        throw e;
      }
      Group winner = finder.fetchNow(key);
      if (!Versions.exist(plan, winner)) {
        throw new RowException(
            RowException.Code.INSERT_REFUSED,
            Messages.get("insert.refused", plan.describe(key), session.explain(e)));
      }
      return new Member(winner, false);
    }
  }

  /** A member that its own key does not find would be inserted again for every row. */
  private Group checked(@Nullable Object[] key, Group rows) {
    Selection selection = new Selection(plan);
    selection.choose(key, rows);
    if (selection.size() > 0) {
      return rows;
    }
    String message = Messages.get("insert.doesNotMatch", plan.describe(key));
    // Only the end of the run can roll back a shared transaction.
    throw session.database().isShared()
        ? new LookupException(message)
        : new RowException(RowException.Code.INSERT_REFUSED, message);
  }
}
