package org.cachedlookup.hop;

import java.sql.SQLException;
import java.util.TreeMap;
import org.apache.hop.core.Const;
import org.apache.hop.core.database.Database;
import org.apache.hop.core.database.DatabaseMeta;
import org.apache.hop.core.encryption.Encr;
import org.apache.hop.core.exception.HopDatabaseException;
import org.apache.hop.core.variables.IVariables;
import org.apache.hop.pipeline.transform.BaseTransform;
import org.cachedlookup.host.HostDatabase;
import org.cachedlookup.route.HostLease;
import org.cachedlookup.stored.HostText;
import org.jspecify.annotations.Nullable;

/** A connection defined in Hop's metadata. */
record HopDatabase(DatabaseMeta meta, IVariables variables, @Nullable BaseTransform<?, ?> transform)
    implements HostDatabase {
  @Override
  public String identity() {
    try {
      return resolve(
          String.join(
              "\n",
              meta.getURL(variables),
              meta.getUsername(),
              new TreeMap<>(meta.getExtraOptions()).toString(),
              meta.getConnectSql()));
    } catch (HopDatabaseException e) {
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
    return transform != null && transform.getExtensionDataMap().get(Const.CONNECTION_GROUP) != null;
  }

  /** Hop joins the transaction by itself, which it finds through the parent object. */
  @Override
  public Lease connect() throws SQLException {
    Database database = new Database(transform, variables, meta);
    try {
      database.connect();
    } catch (HopDatabaseException e) {
      database.disconnect();
      throw HostLease.refusal(e);
    }
    return new HostLease(database.getConnection(), isShared(), database::disconnect);
  }

  private String resolve(@Nullable String text) {
    return variables.resolve(Const.NVL(text, ""));
  }
}
