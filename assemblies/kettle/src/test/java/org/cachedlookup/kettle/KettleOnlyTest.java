package org.cachedlookup.kettle;

import static java.util.stream.Collectors.toList;
import static org.cachedlookup.harness.Lookups.named;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;

import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.cachedlookup.harness.Execution;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.harness.Rows;
import org.cachedlookup.scenario.Scenario;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.Test;
import org.pentaho.di.core.RowSet;
import org.pentaho.di.core.database.DatabaseMeta;
import org.pentaho.di.core.plugins.PluginInterface;
import org.pentaho.di.core.plugins.PluginRegistry;
import org.pentaho.di.core.plugins.StepPluginType;
import org.pentaho.di.core.row.RowMetaInterface;
import org.pentaho.di.repository.kdr.KettleDatabaseRepository;
import org.pentaho.di.repository.kdr.KettleDatabaseRepositoryMeta;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.debug.StepDebugMeta;
import org.pentaho.di.trans.debug.TransDebugMeta;
import org.pentaho.di.trans.step.RowDistributionInterface;
import org.pentaho.di.trans.step.StepInterface;

/** What Kettle has and Hop has not: pools, JNDI, repositories, and connections in the file. */
public class KettleOnlyTest extends Scenario {
  private static Execution run(Flow flow, Consumer<TransMeta> change) throws Exception {

    TransMeta transMeta = EmbeddedKettle.parse(flow);
    change.accept(transMeta);
    return new KettleExecution(flow, transMeta, null).run().succeeds();
  }

  /** PDI 11 hands out copies of its connections, and knows them by name alone. */
  @SuppressWarnings("ReferenceEquality")
  private static boolean followsRenames(TransMeta transMeta) {
    DatabaseMeta first = transMeta.getDatabase(0);
    return first == transMeta.findDatabase(first.getName());
  }

  @Test
  public void aPooledConnectionGoesBackToItsPool() throws Exception {
    String reps = database.reps(5);
    for (int round = 0; round < 9; round++) {
      Flow flow =
          flow()
              .through(
                  Rows.ids(5), Lookups.inTable(reps).set(Tags.MODE, Lookups.MODES.get(round % 3)));
      flow.connectionAttributes.putAll(
          Map.of("USE_POOLING", "Y", "INITIAL_POOL_SIZE", "1", "MAXIMUM_POOL_SIZE", "2"));
      // The pool keeps its connections, so they must not be counted.
      flow.url = database.url();
      flow.connectionAttributes.put("CUSTOM_DRIVER_CLASS", "org.h2.Driver");
      assertEquals(named(5), flow.run().succeeds().rows("out"));
    }
  }

  @Test
  public void aJndiConnectionWorks() throws Exception {
    try (Connection connection = DriverManager.getConnection("jdbc:h2:mem:jndi", "sa", "sa");
        Statement statement = connection.createStatement()) {
      statement.execute("create table reps as select 1 as id, 'rep 1' as name");
      Execution run =
          run(
              new Flow().through(Rows.ids(1), Lookups.inTable("reps")),
              transMeta -> {
                DatabaseMeta jndi = (DatabaseMeta) transMeta.getDatabase(0).clone();
                jndi.setAccessType(DatabaseMeta.TYPE_ACCESS_JNDI);
                jndi.setDBName("reps");
                transMeta.addOrReplaceDatabase(jndi);
              });
      assertEquals(named(1), run.rows("out"));
    }
  }

  @Test
  public void aRenamedConnectionIsFollowed() throws Exception {
    Execution run =
        run(
            flow().through(Rows.ids(2), Lookups.inTable(database.reps(2))),
            transMeta -> {
              assumeTrue(
                  "this PDI has no step follow a renamed connection", followsRenames(transMeta));
              transMeta.getDatabase(0).setName("warehouse");
              assertTrue(transMeta.isDatabaseConnectionUsed(transMeta.getDatabase(0)));
              assertEquals("warehouse", settings(transMeta, "lookup").get(Tags.CONNECTION));
            });
    assertEquals(named(2), run.rows("out"));
  }

  @Test
  public void aClonedTransformationRoutesToItsOwnSteps() throws Exception {
    Flow flow =
        flow()
            .through(
                Rows.ids(3), Lookups.inTable(database.reps(2)).set(Tags.NO_MATCH_STEP, "unknown"));
    flow.sink("unknown").from("lookup");
    Execution run =
        new KettleExecution(flow, (TransMeta) EmbeddedKettle.parse(flow).realClone(false), null)
            .run()
            .succeeds();
    assertEquals(named(2), run.rows("out"));
    assertEquals(Rows.row(3), run.column("unknown", 0));
  }

  @Test
  public void spoonsPreviewHoldsTheFirstMatches() throws Exception {
    Flow flow =
        flow()
            .through(
                Rows.ids(500),
                Lookups.inTable(database.reps(500, id -> id % 2 == 0))
                    .set(Tags.NO_MATCH_STEP, "unknown"));
    flow.sink("unknown").from("lookup");
    TransMeta transMeta = EmbeddedKettle.parse(flow);
    StepDebugMeta preview = new StepDebugMeta(transMeta.findStep("lookup"));
    preview.setReadingFirstRows(true);
    preview.setRowCount(2);
    TransDebugMeta debug = new TransDebugMeta(transMeta);
    debug.getStepDebugMetaMap().put(transMeta.findStep("lookup"), preview);
    KettleExecution run = new KettleExecution(flow, transMeta, null);
    run.start();
    debug.addRowListenersToTransformation(run.trans());
    run.feed("in");
    Execution.until(run.trans()::isPaused);
    run.stop();
    run.await();
    assertEquals(
        named(LongStream.of(2, 4)),
        preview.getRowBuffer().stream().map(row -> List.of(row[0], row[1])).collect(toList()));
    assertArrayEquals(new String[] {"id", "name"}, preview.getRowBufferMeta().getFieldNames());
  }

  @Test
  public void aCustomDistributionChoosesAmongTheMainHopsAlone() throws Exception {
    Flow flow =
        flow()
            .through(
                Rows.ids(6), Lookups.inTable(database.reps(4)).set(Tags.NO_MATCH_STEP, "unknown"));
    flow.sink("last").from("lookup");
    flow.sink("unknown").from("lookup");
    RowDistributionInterface toLastHop =
        (RowDistributionInterface)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {RowDistributionInterface.class},
                (proxy, method, arguments) -> {
                  if (method.getName().equals("distributeRow")) {
                    List<RowSet> rowSets = ((StepInterface) arguments[2]).getOutputRowSets();
                    rowSets
                        .get(rowSets.size() - 1)
                        .putRow((RowMetaInterface) arguments[0], (Object[]) arguments[1]);
                  }
                  return null;
                });
    Execution run =
        run(flow, transMeta -> transMeta.findStep("lookup").setRowDistribution(toLastHop));
    assertEquals(named(4), run.rows("last"));
    assertEquals(Rows.row(5, 6), run.column("unknown", 0));
  }

  @Test
  public void everySettingSurvivesADatabaseRepository() throws Exception {
    DatabaseMeta store =
        new DatabaseMeta(
            "repository", "SQLITE", "Native", "", folder.getRoot() + "/repository", "", "sa", "");
    KettleDatabaseRepository repository = new KettleDatabaseRepository();
    repository.init(
        new KettleDatabaseRepositoryMeta("KettleDatabaseRepository", "test", "", store));
    repository.connectionDelegate.connect(true, true);
    repository.createRepositorySchema(null, false, new ArrayList<>(), false);
    repository.disconnect();
    repository.connect("admin", "admin");
    try {
      Flow flow = flow();
      Settings lookup =
          Lookups.everySetting(Form.LOOKUP)
              .set(Tags.CONNECTION, Flow.CONNECTION)
              .set(Tags.NO_MATCH_STEP, "writer");
      flow.lookup("lookup", lookup);
      flow.writer("writer", Lookups.everySetting(Form.WRITER)).from("lookup");
      flow.reader("reader", Lookups.everySetting(Form.READER));
      TransMeta saved = EmbeddedKettle.parse(flow);
      saved.setRepositoryDirectory(repository.loadRepositoryDirectoryTree());
      repository.save(saved, "", null);

      DatabaseMeta renamed =
          repository.loadDatabaseMeta(repository.getDatabaseID(Flow.CONNECTION), null);
      renamed.setName(followsRenames(saved) ? "warehouse" : Flow.CONNECTION);
      repository.save(renamed, "", null);

      TransMeta loaded = repository.loadTransformation(saved.getObjectId(), null);
      assertEquals(lookup.set(Tags.CONNECTION, renamed.getName()), settings(loaded, "lookup"));
      assertEquals(Lookups.everySetting(Form.WRITER), settings(loaded, "writer"));
      assertEquals(Lookups.everySetting(Form.READER), settings(loaded, "reader"));
      assertEquals(
          "writer",
          loaded.findStep("lookup").getStepMetaInterface().getStepIOMeta().getTargetStepnames()[0]);
      assertTrue(
          repository
              .getStepAttributeString(loaded.findStep("lookup").getObjectId(), "passphrase")
              .startsWith("Encrypted "));
    } finally {
      repository.disconnect();
    }
  }

  @Test
  public void theStepsAreInTheLookupCategoryUnderTheirNames() throws Exception {
    Map.of(
            "CachedLookup",
            "Cached lookup",
            "CacheWriter",
            "Cache writer",
            "CacheReader",
            "Cache reader")
        .forEach(
            (id, name) -> {
              PluginInterface plugin =
                  PluginRegistry.getInstance().findPluginWithId(StepPluginType.class, id);
              assertEquals(
                  List.of(name, "Lookup"), List.of(plugin.getName(), plugin.getCategory()));
            });
  }

  private static Settings settings(TransMeta transMeta, String step) {
    return ((CacheStepMeta) transMeta.findStep(step).getStepMetaInterface()).settings();
  }
}
