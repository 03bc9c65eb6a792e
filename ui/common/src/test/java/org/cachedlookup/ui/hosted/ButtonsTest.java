package org.cachedlookup.ui.hosted;

import static org.junit.Assert.assertEquals;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The buttons that fill things in, against H2. */
public class ButtonsTest extends DialogCase {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void aRunLeavesItsStatisticsAndAFileThatCanBeRead() throws Exception {
    String file = folder.getRoot() + "/customers.cache";
    open(Form.LOOKUP, byId().set(Tags.CACHE_FILE, file));
    user.close("Cancel");
    assertEquals(0, document.run());
    user = new User(screen, document, STEP);
    user.sees("Cache entries\n3");
    assertEquals(List.of(), user.scrolledTabs());
    user.click("Read the file");
    user.sees("3 rows, ");
    open(Form.READER, new Settings().set(Tags.CACHE_FILE, file));
    user.click("Read the file");
    user.sees("Columns: ID Integer, NAME String, CREDIT Number");
    user.click("Get columns");
    user.sees("VALID_TO||Date");
  }

  @Test
  public void checkCoversAReferenceThatExistsOnlyDuringARun() throws Exception {
    open(Form.LOOKUP, byId().set(Tags.SOURCE, "cache").set(Tags.CACHE_NAME, "known"));
    user.click("Check");
    user.sees("Row 1, Reference column: ");
  }

  @Test
  public void aLookupIsBuiltWithoutTyping() throws Exception {
    open(Form.LOOKUP, new Settings());
    user.choose(Tags.CONNECTION, Designer.CONNECTION);
    user.click("Browse…");
    user.pick("DIM_CUSTOMER");
    user.click("Propose keys");
    user.sees("ID|=|customer_id");
    user.click("Get columns");
    user.sees("CREDIT||Number");
    user.choose(Tags.NO_MATCH_STEP, "misses");
    user.click("Check");
    user.sees("The settings fit the reference.");
    assertEquals(
        byId()
            .set(Tags.NO_MATCH_STEP, "misses")
            .add(Tags.RETURNS, column("NAME", "String").set(Tags.NAME, "NAME_ref"))
            .add(Tags.RETURNS, column("CREDIT", "Number"))
            .add(Tags.RETURNS, column("VALID_FROM", "Date"))
            .add(Tags.RETURNS, column("VALID_TO", "Date")),
        saved());
  }

  @Test
  public void getColumnsFirstFillsInMissingTypes() throws Exception {
    open(Form.LOOKUP, byId().add(Tags.RETURNS, column("credit", "")));
    user.click("Get columns");
    user.sees("Filled in the types");
    assertEquals(byId().add(Tags.RETURNS, column("credit", "Number")), saved());
  }

  @Test
  public void checkFindsAColumnThatIsNotThere() throws Exception {
    open(Form.LOOKUP, byId().add(Tags.RETURNS, column("DEBIT", "Number")));
    user.click("Check");
    user.sees("Row 1, Reference column: ");
  }

  @Test
  public void previewShowsTheReference() throws Exception {
    open(Form.LOOKUP, onTable());
    user.click("Preview");
    user.sees("|Grace|");
  }

  @Test
  public void aTriedKeyShowsItsAnswerAndItsSql() throws Exception {
    open(Form.LOOKUP, byId().add(Tags.RETURNS, column("CREDIT", "Number")));
    user.type("customer_id", "2");
    user.click("Try");
    user.sees("CREDIT = 30");
    user.sees("DIM_CUSTOMER");
    user.type("customer_id", "3");
    user.click("Try");
    user.sees("No match");
  }

  @Test
  public void theEstimateCountsRowsAndWarnsOfDuplicates() throws Exception {
    open(Form.LOOKUP, byId());
    user.click("Estimate");
    user.sees("3 rows");
    user.sees("more than one row was found for 1 of the keys");
  }

  @Test
  public void aMissingTableIsReportedInWords() throws Exception {
    open(Form.LOOKUP, byId().set(Tags.TABLE, "NOWHERE"));
    user.sees("\"NOWHERE\" not found");
  }

  @Test
  public void aDatabaseThatDoesNotAnswerHoldsNothingUp() throws Exception {
    try (ServerSocket silent = new ServerSocket(0, 10, InetAddress.getLoopbackAddress())) {
      url = "jdbc:h2:tcp://127.0.0.1:" + silent.getLocalPort() + "/mem:silent";
      open(Form.LOOKUP, byId());
      user.click("Estimate");
      user.sees("Counting and sampling the reference…");
      user.click("Cancel this");
      user.seesNo("Counting and sampling");
      user.click("Preview");
      user.sees("Reading the first rows…");
      assertEquals(byId(), saved());
    }
  }

  @Test
  public void aCacheOfTheTransformationIsPickedWithItsColumns() throws Exception {
    open(Form.READER, new Settings());
    user.choose(Tags.CACHE_NAME, "known");
    user.click("Get columns");
    user.sees("ordered||Timestamp");
    assertEquals(
        new Settings()
            .set(Tags.CACHE_NAME, "known")
            .set(Tags.CACHE_SCOPE, "transformation")
            .add(Tags.READER_COLUMNS, column("customer_id", "Integer"))
            .add(Tags.READER_COLUMNS, column("ordered", "Timestamp"))
            .add(Tags.READER_COLUMNS, column("name", "String")),
        saved());
  }

  @Test
  public void theWriterGetsItsFields() throws Exception {
    open(Form.WRITER, new Settings().set(Tags.CACHE_NAME, "mine"));
    user.click("Get fields");
    user.sees("customer_id|\nordered|\nname|");
    assertEquals(3, saved().items(Tags.WRITER_COLUMNS).size());
  }
}
