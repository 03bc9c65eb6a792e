package org.cachedlookup.ui.model;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;

import java.util.Arrays;
import java.util.List;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.Condition;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.Test;

public class ProposalsTest {
  private static List<Field> fields(FieldType type, String names) {
    return Arrays.stream(names.split(" ")).map(name -> new Field(name, type)).collect(toList());
  }

  private static String proposed(String table, String input, String reference) {
    Draft draft = new Draft(Form.LOOKUP, new Settings().set(Tags.TABLE, table), text -> text);
    draft.setInput(fields(FieldType.STRING, input));
    draft.setReference(fields(FieldType.STRING, reference));
    draft.addItems(Tags.KEYS, Proposals.keys(draft));
    assertEquals("A second click adds nothing", List.of(), Proposals.keys(draft));
    return draft.items(Tags.KEYS).stream()
        .map(key -> key.get(Tags.COLUMN) + "=" + key.get(Tags.FIELD))
        .collect(joining(" "));
  }

  @Test
  public void keysArePairedByName() {
    assertEquals("ZIP_CODE=zipCode", proposed("t", "zipCode name", "ZIP_CODE NAME"));
    assertEquals("colour=Colour", proposed("t", "Colour size", "colour hex"));
    assertEquals(
        "c_custkey=o_custkey", proposed("customer", "o_custkey o_comment", "c_custkey c_comment"));
    assertEquals("", proposed("t", "a b", "c d"));
  }

  @Test
  public void aFieldThatNamesTheTableBeatsTheRowsOwnId() {
    assertEquals(
        "id=customer_id", proposed("dim_customer", "id product_id customer_id", "id name"));
  }

  @Test
  public void aPeriodsColumnsAreGuessed() {
    List<Field> columns = fields(FieldType.DATE, "stored_at valid_to valid_from");
    assertEquals("valid_from", RangePreset.likelyStart(columns));
    assertEquals("valid_to", RangePreset.likelyEnd(columns));
  }

  @Test
  public void aPresetReplacesTheOtherButKeepsTheEqualityKeys() {
    Settings id = Proposals.key("id", Condition.EQUAL, "id");
    Draft draft = new Draft(Form.LOOKUP, new Settings().add(Tags.KEYS, id), text -> text);
    RangePreset.validity("day", "from", "to").applyTo(draft, false, true);
    RangePreset.asOf("day", "from").applyTo(draft, false, false);
    assertEquals(
        List.of(id, Proposals.key("from", Condition.LESS_OR_EQUAL, "day")), draft.items(Tags.KEYS));
    assertEquals("", draft.get(Tags.FALL_BACK_TO_EARLIEST));
  }
}
