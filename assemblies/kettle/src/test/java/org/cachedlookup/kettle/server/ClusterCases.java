package org.cachedlookup.kettle.server;

import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.harness.TestDatabase;
import org.cachedlookup.kettle.InstalledPdi;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.AfterClass;
import org.junit.Before;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Rule;
import org.junit.Test;
import org.pentaho.di.cluster.ClusterSchema;
import org.pentaho.di.core.exception.KettleException;
import org.pentaho.di.core.logging.LogChannel;
import org.pentaho.di.trans.Trans;
import org.pentaho.di.trans.TransExecutionConfiguration;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.cluster.TransSplitter;

/** Kettle's own clustering on three real Cartes. {@link ClusterIT} runs these. */
public class ClusterCases {
  @ClassRule public static final InstalledPdi PDI = new InstalledPdi();
  private static final List<Carte> SERVERS = new ArrayList<>();

  @Rule public final ServedDatabase database = new ServedDatabase(TestDatabase.Kind.H2);
  private String facts;
  private String reps;
  private String matched;
  private String missed;
  private TransSplitter split;

  @BeforeClass
  public static void start() throws Exception {
    for (String name : List.of("master", "first slave", "second slave")) {
      SERVERS.add(new Carte(PDI, name));
    }
    SERVERS.get(0).server.setMaster(true);
    for (Carte carte : SERVERS) {
      carte.ready();
    }
  }

  @AfterClass
  public static void stop() {
    SERVERS.forEach(Carte::close);
  }

  @Before
  public void fill() throws SQLException {
    facts = database.ids(3000);
    reps = database.tables.reps(3000, id -> id % 5 != 0);
  }

  /** "in" through "lookup" to "out", and to "unknown" where there is no match. */
  private Flow flow(Settings lookup) throws SQLException {
    matched = database.result();
    missed = database.tables.table("id int", "");
    Flow flow = database.flow();
    Flows.select(flow, "in", "select id from " + facts);
    flow.lookup("lookup", lookup.copy().set(Tags.NO_MATCH_STEP, "unknown")).from("in");
    Flows.insert(flow, "out", matched).from("lookup");
    Flows.insert(flow, "unknown", missed).from("lookup");
    return flow;
  }

  private void startOn(Flow flow, String... stepsOnSlaves) throws KettleException {
    TransMeta transMeta = Flows.parse(flow);
    ClusterSchema cluster =
        new ClusterSchema("cluster", SERVERS.stream().map(carte -> carte.server).collect(toList()));
    // Below the ports that the system hands out.
    cluster.setBasePort("20000");
    cluster.getSlaveServers().forEach(transMeta::addOrReplaceSlaveServer);
    transMeta.addOrReplaceClusterSchema(cluster);
    for (String step : stepsOnSlaves) {
      transMeta.findStep(step).setClusterSchema(cluster);
    }
    TransExecutionConfiguration configuration = new TransExecutionConfiguration();
    configuration.setClusterPosting(true);
    configuration.setClusterPreparing(true);
    configuration.setClusterStarting(true);
    split = new TransSplitter(transMeta);
    split.splitOriginalTransformation();
    Trans.executeClustered(split, configuration);
  }

  /** Runs to a good end, compares with the database's join, and gives the slaves' logs. */
  private String joins(Flow flow, String... stepsOnSlaves) throws Exception {
    startOn(flow, stepsOnSlaves);
    StringBuilder logs = new StringBuilder();
    for (Carte carte : SERVERS) {
      TransMeta part =
          carte.server.isMaster() ? split.getMaster() : split.getSlaveTransMap().get(carte.server);
      logs.append(carte.new Run(part.getName(), split.getCarteObjectMap().get(part)).succeeds());
    }
    assertEquals(0, Trans.cleanupCluster(LogChannel.GENERAL, split));
    database.assertJoin(matched, facts, reps);
    database.assertHolds(
        missed, "select id from " + facts + " where id not in (select id from " + reps + ")");
    return logs.toString();
  }

  private void refuses(String reason, Flow flow, String... stepsOnSlaves) throws SQLException {
    KettleException refusal =
        assertThrows(KettleException.class, () -> startOn(flow, stepsOnSlaves));
    Flows.assertContains(reason, refusal.getMessage());
    assertEquals(0, database.tables.count(matched) + database.tables.count(missed));
  }

  @Test
  public void bothHopsCrossFromTheSlavesToTheMasterInEachMode() throws Exception {
    for (String mode : Lookups.MODES) {
      String log = joins(flow(Lookups.inTable(reps).set(Tags.MODE, mode)), "lookup");
      assertEquals(log, List.of(1500L, 1500L), Flows.figures(log, "rows"));
    }
  }

  @Test
  public void oneHopCrossesAndTheOtherStays() throws Exception {
    joins(flow(Lookups.inTable(reps)), "lookup", "out");
    joins(flow(Lookups.inTable(reps)), "lookup", "unknown");
  }

  @Test
  public void theHopsCrossFromTheMasterToTheSlaves() throws Exception {
    joins(flow(Lookups.inTable(reps)), "out", "unknown");
  }

  @Test
  public void eachPartitionHoldsOnlyItsShare() throws Exception {
    Flow flow = flow(Lookups.inTable(reps));
    flow.box("lookup").partitionedBy("id");
    String log = joins(flow, "lookup");
    // Three partitions of 800 reps each. A slave reports the sum of its own.
    assertEquals(log, Set.of(800L, 1600L), Set.copyOf(Flows.figures(log, "entries")));
    assertEquals(log, List.of(0L, 0L), Flows.figures(log, "keys_asked"));
  }

  @Test
  public void theMastersLookupFeedsPartitionsOnTheSlaves() throws Exception {
    Flow flow = flow(Lookups.inTable(reps));
    flow.box("out").partitionedBy("id");
    joins(flow, "out");
  }

  @Test
  public void theSlavesReadOneCacheFile() throws Exception {
    String file = PDI.getRoot() + "/reps.cache";
    Flow writing = database.flow();
    Flows.select(writing, "reps", "select id, name from " + reps);
    writing.writer("writer", new Settings().set(Tags.CACHE_FILE, file)).from("reps");
    SERVERS.get(0).start(writing).succeeds();
    joins(flow(Lookups.inCache("").set(Tags.CACHE_FILE, file)), "lookup");
  }

  private Flow withStream() throws SQLException {
    Flow flow = flow(Lookups.inStream("reps"));
    Flows.select(flow, "reps", "select id, name from " + reps);
    flow.box("lookup").from("reps");
    return flow;
  }

  @Test
  public void aReferenceHopWorksOnlyOnTheMaster() throws Exception {
    joins(withStream(), "out");
    // Kettle gives such a hop two sockets on one port, so the master fails before a slave can
    // object.
    refuses("is already in use", withStream(), "lookup");
    refuses("a reference hop works only", withStream(), "lookup", "reps");
    refuses("a reference hop works only", withStream(), "reps");
  }

  @Test
  public void aWriterAReaderOnTheSlavesAndACacheFilledElsewhereAreRefused() throws Exception {
    Flow writing = flow(Lookups.inTable(reps));
    writing.writer("writer", Lookups.cache("written")).from("out");
    refuses("A cache writer cannot run in a cluster", writing, "writer");
    refuses("A cache writer cannot run in a cluster", writing, "lookup");

    Flow reading = flow(Lookups.inTable(reps).set(Tags.CACHE_NAME, "reps"));
    reading.reader("reader", Lookups.cache("reps"));
    reading.sink("read").from("reader");
    refuses("each would emit every row", reading, "reader", "read");

    Flow named = flow(Lookups.inTable(reps).set(Tags.CACHE_NAME, "reps"));
    named.lookup("again", Lookups.inCache("reps").set(Tags.NO_MATCH, "keep")).from("unknown");
    refuses("The cache \"reps\" is not filled on this server", named, "again");
    joins(named, "lookup", "again");
  }

  @Test
  public void figuresThatNoSlaveCanKnowAreRefused() throws Exception {
    Flow audited = flow(Lookups.inTable(reps).set(Tags.STATISTICS_STEP, "audit"));
    audited.sink("audit").from("lookup");
    refuses("one server's figures", audited, "lookup");
    refuses(
        "as a percentage", flow(Lookups.inTable(reps).set(Tags.MAX_NO_MATCHES, "500")), "lookup");
    joins(flow(Lookups.inTable(reps).set(Tags.MAX_NO_MATCHES, "25%")), "lookup");
  }

  @Test
  public void anErrorHopMustStayOnItsServer() throws Exception {
    Flow flow = flow(Lookups.inTable(reps));
    flow.sink("errors").from("lookup");
    flow.box("lookup").errorsTo("errors", "");
    refuses("The error hop leads to another server", flow, "lookup");
    joins(flow, "lookup", "errors");
  }
}
