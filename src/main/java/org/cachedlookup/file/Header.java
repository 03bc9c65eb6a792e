package org.cachedlookup.file;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.table.KeyIndex;
import org.cachedlookup.table.Origin;
import org.cachedlookup.table.Table;
import org.cachedlookup.value.Column;
import org.cachedlookup.value.Kind;
import org.cachedlookup.value.TextRule;
import org.jspecify.annotations.Nullable;

/** The first block of a cache file. */
public final class Header {
  private final List<Column> columns;
  private final Origin origin;
  private final Instant created;
  private final Stamp stamp;
  private final long rowCount;
  final int pageCount;

  /** Empty when the file has no index. */
  final String indexShape;

  final long keyCount;
  final long slotCount;
  final long groupLongs;

  Header(Table table, @Nullable KeyIndex index, Stamp stamp) {
    this.stamp = stamp;
    columns = table.columns();
    origin = table.origin();
    created = table.created();
    rowCount = table.rows().rowCount();
    pageCount = table.rows().pageCount();
    indexShape = index == null ? "" : index.shape().toString();
    keyCount = index == null ? 0 : index.keyCount();
    slotCount = index == null ? 0 : index.slots().size();
    groupLongs = index == null ? 0 : index.groups().size();
  }

  /**
   * @throws IllegalArgumentException for a word that the format does not have
   */
  Header(byte[] bytes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    origin = Origin.valueOf(in.readUTF());
    created = Instant.ofEpochMilli(in.readLong());
    stamp = new Stamp(in.readUTF(), in.readUTF(), in.readUTF());
    rowCount = in.readLong();
    pageCount = in.readInt();
    indexShape = in.readUTF();
    keyCount = in.readLong();
    slotCount = in.readLong();
    groupLongs = in.readLong();
    columns = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      Field field =
          new Field(
              in.readUTF(),
              FieldType.valueOf(in.readUTF()),
              in.readInt(),
              in.readInt(),
              in.readUTF());
      Kind kind = Kind.valueOf(in.readUTF());
      TextRule collation = TextRule.parse(in.readUTF());
      String recorded = in.readUTF();
      columns.add(
          new Column(field, kind, collation, recorded.isEmpty() ? null : TextRule.parse(recorded)));
    }
  }

  byte[] toBytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeUTF(origin.name());
    out.writeLong(created.toEpochMilli());
    out.writeUTF(stamp.fingerprint());
    out.writeUTF(stamp.version());
    out.writeUTF(stamp.mark());
    out.writeLong(rowCount);
    out.writeInt(pageCount);
    out.writeUTF(indexShape);
    out.writeLong(keyCount);
    out.writeLong(slotCount);
    out.writeLong(groupLongs);
    out.writeInt(columns.size());
    for (Column column : columns) {
      out.writeUTF(column.name());
      out.writeUTF(column.field().type().name());
      out.writeInt(column.field().length());
      out.writeInt(column.field().precision());
      out.writeUTF(column.field().format());
      out.writeUTF(column.kind().name());
      out.writeUTF(column.collation().toString());
      out.writeUTF(Objects.toString(column.recordedRule(), ""));
    }
    return bytes.toByteArray();
  }

  /** Whether a file of this size can hold what the counts promise. Nothing is allocated before. */
  boolean fits(long fileBytes) {
    long longs = fileBytes / Long.BYTES;
    return pageCount >= 0
        && rowCount >= pageCount
        && rowCount <= fileBytes
        && keyCount >= 0
        && (indexShape.isEmpty() ? slotCount == 0 : slotCount > keyCount)
        && slotCount <= longs
        && groupLongs >= 0
        && groupLongs <= longs - slotCount;
  }

  public List<Column> columns() {
    return columns;
  }

  public Origin origin() {
    return origin;
  }

  /** When reading the source began. */
  public Instant created() {
    return created;
  }

  public Duration age() {
    return Duration.between(created, Instant.now());
  }

  public Stamp stamp() {
    return stamp;
  }

  public long rowCount() {
    return rowCount;
  }
}
