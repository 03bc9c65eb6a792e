package org.cachedlookup.kettle;

import java.sql.SQLException;
import java.util.TreeMap;
import org.cachedlookup.host.HostDatabase;
import org.cachedlookup.route.HostLease;
import org.cachedlookup.stored.HostText;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.Const;
import org.pentaho.di.core.database.Database;
import org.pentaho.di.core.database.DatabaseMeta;
import org.pentaho.di.core.encryption.Encr;
import org.pentaho.di.core.exception.KettleDatabaseException;
import org.pentaho.di.core.variables.VariableSpace;
import org.pentaho.di.trans.step.BaseStep;

/** A connection defined in Kettle: direct, pooled, through JNDI, or shared by a transaction. */
final class KettleDatabase implements HostDatabase {
  private final DatabaseMeta shared;
  private final DatabaseMeta meta;
  private final VariableSpace variables;
  private final @Nullable BaseStep step;
  private final @Nullable String partition;

  KettleDatabase(DatabaseMeta shared, VariableSpace variables, @Nullable BaseStep step) {
    this.shared = shared;
    // The steps of a transformation share the definition, and each points it at its own variables.
    this.meta = (DatabaseMeta) shared.clone();
    this.meta.shareVariablesWith(variables);
    this.variables = variables;
    this.step = step;
    this.partition = step != null && meta.isPartitioned() ? step.getPartitionID() : null;
  }

  @Override
  public String identity() {
    try {
      boolean jndi = meta.getAccessType() == DatabaseMeta.TYPE_ACCESS_JNDI;
      return variables.environmentSubstitute(
          String.join(
              "\n",
              jndi ? meta.getDatabaseName() : meta.getURL(partition),
              meta.getUsername(),
              new TreeMap<>(meta.getExtraOptions()).toString(),
              meta.getConnectSQL(),
              partition));
    } catch (KettleDatabaseException e) {
      throw HostText.wrap(e);
    }
  }

  @Override
  public String password() {
    return Encr.decryptPasswordOptionallyEncrypted(resolve(meta.getPassword()));
  }

  @Override
  public String defaultSchema() {
    return resolve(meta.getPreferredSchemaName());
  }

  @Override
  public boolean isShared() {
    return step != null && step.getTransMeta().isUsingUniqueConnections();
  }

  @Override
  public Lease connect() throws SQLException {
    // A clone counts as edited, on which Pentaho Server would drop the pool.
    Database database = new Database(step, meta.isUsingConnectionPool() ? shared : meta);
    database.shareVariablesWith(variables);
    try {
      if (step != null && isShared()) {
        synchronized (step.getTrans()) {
          database.connect(step.getTrans().getTransactionId(), partition);
        }
      } else {
        database.connect(partition);
      }
    } catch (KettleDatabaseException e) {
      database.disconnect();
      throw HostLease.refusal(e);
    }
    return new HostLease(database.getConnection(), isShared(), database::disconnect);
  }

  private String resolve(@Nullable String text) {
    return variables.environmentSubstitute(Const.NVL(text, ""));
  }
}
