package org.cachedlookup.ui.hosted;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stats.Figure;
import org.cachedlookup.stats.LastRuns;
import org.cachedlookup.stats.Statistics;
import org.junit.Test;

/** How the lookup's dialog answers the user. */
public class EditingTest extends DialogCase {
  @Test
  public void aChoiceIsStoredAsItsWordAndExplained() throws Exception {
    open(Form.LOOKUP, byId());
    user.seesEnabled(Tags.CACHE_SIZE_MB, false);
    user.choose(Tags.MODE, "Partial cache");
    user.seesBeside(Tags.MODE, "Asks for keys as they come");
    user.seesEnabled(Tags.CACHE_SIZE_MB, true);
    user.seesEnabled(Tags.MEMORY_LIMIT_MB, false);
    assertEquals(byId().set(Tags.MODE, "partial"), saved());
  }

  @Test
  public void theWindowClosesWhileAChoiceHasTheFocus() throws Exception {
    open(Form.LOOKUP, byId());
    user.choose(Tags.MODE, "No cache");
    user.focus(Tags.MODE);
    assertEquals(byId().set(Tags.MODE, "none"), saved());
  }

  @Test
  public void aVariableInAChoiceLeavesAllThatItMayNeedOpen() throws Exception {
    open(Form.LOOKUP, byId().set(Tags.MODE, "${MODE}"));
    user.seesEnabled(Tags.CACHE_SIZE_MB, true);
    user.seesEnabled(Tags.MEMORY_LIMIT_MB, true);
  }

  @Test
  public void anEditThatIsTakenBackIsNoChange() throws Exception {
    open(Form.LOOKUP, byId());
    user.choose(Tags.MODE, "No cache");
    user.choose(Tags.MODE, "Full cache");
    assertEquals(byId(), saved());
    assertFalse(screen.call(document::hasChanged));
  }

  @Test
  public void aNewNameIsAChangeAndAnEmptyOneIsRefused() throws Exception {
    open(Form.LOOKUP, byId());
    user.rename(" ");
    user.click("OK");
    user.sees(" a name.");
    user.rename("customers");
    assertEquals("customers", user.close("OK"));
    assertTrue(screen.call(document::hasChanged));
  }

  @Test
  public void aMistakeIsShownByItsFieldUntilItIsMended() throws Exception {
    open(Form.LOOKUP, byId());
    user.type(Tags.QUERY_TIMEOUT, "soon");
    user.seesBeside(Tags.QUERY_TIMEOUT, "\"soon\" is not a length of time");
    user.type(Tags.QUERY_TIMEOUT, "30s");
    user.seesNo("is not a length of time");
  }

  @Test
  public void aMistakeInAListNamesItsRowAndColumn() throws Exception {
    open(Form.LOOKUP, byId().add(Tags.KEYS, key("NAME", "=", "nmae")));
    user.sees("Row 2, Input field: ");
  }

  @Test
  public void aNoMatchStepWithoutItsHopIsPointedOut() throws Exception {
    open(Form.LOOKUP, byId().set(Tags.NO_MATCH_STEP, "writer"));
    user.seesBeside(Tags.NO_MATCH_STEP, "No enabled hop leads to \"writer\"");
  }

  @Test
  public void okTakesTheCellThatIsStillOpen() throws Exception {
    open(Form.LOOKUP, byId());
    user.typeInFirstCell(Tags.RETURNS, "NAME");
    assertEquals(byId().add(Tags.RETURNS, column("NAME", "")), saved());
  }

  @Test
  public void aTableBecomesAQueryAndBack() throws Exception {
    open(Form.LOOKUP, byId());
    user.click("Use a query");
    assertEquals(byId().set(Tags.TABLE, "").set(Tags.QUERY, "select * from DIM_CUSTOMER"), saved());
    open(Form.LOOKUP, byId());
    user.click("Use a query");
    user.click("Use a table");
    assertEquals(byId(), saved());
  }

  @Test
  public void theValidityPresetGuessesItsColumns() throws Exception {
    open(Form.LOOKUP, byId());
    user.sees("ID|=|customer_id");
    user.click("Validity period…");
    user.sees("The field has a time of day and the column is a DATE.");
    user.tick("Compare the date only");
    user.tick("Fall back to the earliest row when the date is before all of them");
    user.click("OK");
    user.sees("VALID_TO|>|ordered");
    assertEquals(
        byId()
            .add(Tags.KEYS, key("VALID_FROM", "<=", "ordered").set(Tags.DATE_ONLY, "Y"))
            .add(
                Tags.KEYS,
                key("VALID_TO", ">", "ordered")
                    .set(Tags.DATE_ONLY, "Y")
                    .set(Tags.NULL_IS_OPEN, "Y"))
            .set(Tags.MULTIPLE, "fail")
            .set(Tags.FALL_BACK_TO_EARLIEST, "Y"),
        saved());
  }

  @Test
  public void theAsOfPresetIsFollowedByTheOfferToCompareDatesOnly() throws Exception {
    open(Form.LOOKUP, byId());
    user.click("As of…");
    user.sees("Finds the latest row");
    user.click("OK");
    user.sees("ordered has a time of day, but VALID_FROM is a DATE column");
    user.click("Compare dates only");
    user.seesNo("has a time of day");
    assertEquals(
        byId()
            .add(Tags.KEYS, key("VALID_FROM", "<=", "ordered").set(Tags.DATE_ONLY, "Y"))
            .set(Tags.MULTIPLE, "last")
            .set(Tags.ORDER_BY, "VALID_FROM"),
        saved());
  }

  @Test
  public void theLastRunIsShownWithItsAdvice() throws Exception {
    Map<Figure, Long> figures = new EnumMap<>(Figure.class);
    Arrays.stream(Figure.values()).forEach(figure -> figures.put(figure, 0L));
    figures.putAll(
        Map.of(
            Figure.ROWS,
            200L,
            Figure.CACHE_HITS,
            140L,
            Figure.MISS_CACHE_HITS,
            10L,
            Figure.QUERIES,
            777L));
    LastRuns.record(
        Designer.NAME, STEP, new Statistics(STEP, "partial", figures, List.of("Try full mode.")));
    open(Form.LOOKUP, byId());
    user.sees(String.format("150 (%.1f%%)", 75.0));
    user.sees("Queries\n777");
    user.sees("Try full mode.");
  }
}
