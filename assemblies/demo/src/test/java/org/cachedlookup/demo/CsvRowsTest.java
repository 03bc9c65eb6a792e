package org.cachedlookup.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.nio.file.Files;
import java.sql.Timestamp;
import java.util.Arrays;
import java.util.List;
import org.apache.hop.core.row.IRowMeta;
import org.apache.hop.core.row.RowMeta;
import org.apache.hop.core.row.value.ValueMetaInteger;
import org.apache.hop.core.row.value.ValueMetaString;
import org.apache.hop.core.row.value.ValueMetaTimestamp;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class CsvRowsTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private List<List<Object>> read(byte[] content) throws Exception {
    IRowMeta layout = new RowMeta();
    layout.addValueMeta(new ValueMetaInteger("id"));
    layout.addValueMeta(new ValueMetaString("name"));
    layout.addValueMeta(new ValueMetaTimestamp("day"));
    return CsvRows.read(Files.write(folder.newFile().toPath(), content), ',', layout)
        .rows()
        .stream()
        .map(Arrays::asList)
        .toList();
  }

  private void assertRefused(String content, String message) {
    String actual =
        assertThrows(DemoException.class, () -> read(content.getBytes(UTF_8))).getMessage();
    assertTrue(actual, actual.contains(message));
  }

  @Test
  public void aSpreadsheetsFileIsReadByColumnName() throws Exception {
    assertEquals(
        List.of(
            Arrays.asList(7L, " Zoë, \"Z\"", Timestamp.valueOf("2024-02-29 00:00:00")),
            Arrays.asList(null, null, Timestamp.valueOf("2024-03-01 08:05:00"))),
        read(
            "\uFEFFName, ID ,note,day\r\n\" Zoë, \"\"Z\"\"\", 7,x,2024-02-29\r\n\r\n,,,\r\n  \r\n , ,,2024-03-01T08:05\r\n"
                .getBytes(UTF_8)));
  }

  @Test
  public void whatCouldBeMisreadIsRefusedByLine() {
    assertRefused("id;name;day\n1;a;2024-01-01\n", "--delimiter");
    assertRefused("id,name,day,ID\n", "\"id\" once");
    assertRefused("id,name,day\n1,a,2024-01-01\n1,234,a,2024-01-01\n", "Line 3");
    assertRefused("id,name,day\n1.000,a,2024-01-01\n", "\"1.000\" is not a valid");
    assertRefused("id,name,day\n1,a,01/02/2024\n", "\"01/02/2024\"");
    assertRefused("id,name,day\n1,a,2024-02-30\n", "\"2024-02-30\"");
    assertRefused("id,name,day\n1,\"a,2024-01-01\n", "Cannot read");
    assertTrue(
        assertThrows(DemoException.class, () -> read(new byte[] {(byte) 0xE9, ','}))
            .getMessage()
            .contains("not UTF-8"));
  }
}
