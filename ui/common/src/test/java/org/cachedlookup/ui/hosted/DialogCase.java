package org.cachedlookup.ui.hosted;

import static org.junit.Assert.assertEquals;

import java.sql.Connection;
import java.sql.DriverManager;
import java.util.UUID;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.After;
import org.junit.Before;

/** A transformation around one step, on an H2 database with a type-2 dimension. */
public abstract class DialogCase {
  static final String STEP = "step";

  Screen screen;
  Designer.Document document;
  User user;
  String url = "jdbc:h2:mem:" + UUID.randomUUID();
  private Connection database;

  @Before
  public void prepare() throws Exception {
    screen = Screen.get();
    database = DriverManager.getConnection(url);
    try (java.sql.Statement sql = database.createStatement()) {
      sql.execute(
          "create table dim_customer (id int, name varchar(20), credit decimal(9, 2), valid_from date, valid_to date)");
      sql.execute(
          "insert into dim_customer values (1, 'Ada', 10.50, '2020-01-01', '2022-01-01'),"
              + " (1, 'Ada L.', 20.25, '2022-01-01', null), (2, 'Grace', 30, '2021-01-01', null)");
    }
  }

  @After
  public void tidy() throws Exception {
    if (user != null) {
      user.closeAll();
    }
    if (database != null) {
      database.close();
    }
  }

  /** Draws "in" to the step to "out" and "misses", and a writer of the cache "known". */
  void open(Form form, Settings settings) throws Exception {
    if (user != null) {
      user.closeAll();
    }
    document =
        screen.call(
            () -> {
              Designer.Document created = screen.designer.create(url);
              created.add(
                  STEP,
                  form,
                  settings,
                  Form.READER.equals(form) ? new String[0] : new String[] {"in"});
              created.add("out", null, null, STEP);
              created.add("misses", null, null, STEP);
              Settings known =
                  new Settings()
                      .set(Tags.CACHE_NAME, "known")
                      .set(Tags.CACHE_SCOPE, "transformation");
              created.add("writer", Form.WRITER, known, "in");
              created.markSaved();
              return created;
            });
    user = new User(screen, document, STEP);
  }

  /** Presses OK, and gives what saving and loading then yields. */
  Settings saved() throws Exception {
    assertEquals(STEP, user.close("OK"));
    return screen.call(() -> document.reloaded(STEP));
  }

  static Settings onTable() {
    return new Settings().set(Tags.CONNECTION, Designer.CONNECTION).set(Tags.TABLE, "DIM_CUSTOMER");
  }

  static Settings byId() {
    return onTable().add(Tags.KEYS, key("ID", "=", "customer_id"));
  }

  static Settings key(String column, String condition, String field) {
    return new Settings()
        .set(Tags.COLUMN, column)
        .set(Tags.CONDITION, condition)
        .set(Tags.FIELD, field);
  }

  static Settings column(String name, String type) {
    return new Settings().set(Tags.COLUMN, name).set(Tags.TYPE, type);
  }
}
