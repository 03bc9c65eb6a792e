package org.cachedlookup.hop;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hop.core.Const;
import org.apache.hop.core.exception.HopFileException;
import org.apache.hop.core.exception.HopPluginException;
import org.apache.hop.core.exception.HopValueException;
import org.apache.hop.core.row.IRowMeta;
import org.apache.hop.core.row.IValueMeta;
import org.apache.hop.core.row.RowMeta;
import org.apache.hop.core.row.value.ValueMetaBase;
import org.apache.hop.core.row.value.ValueMetaFactory;
import org.cachedlookup.host.Field;
import org.cachedlookup.host.OutputField;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.stored.HostText;
import org.cachedlookup.stored.RowLayout;
import org.jspecify.annotations.Nullable;

/** Hop's row metadata. */
public final class HopLayout extends RowLayout {
  private final IRowMeta meta;

  /** Hop's own list takes a lock on every access. */
  private final IValueMeta[] values;

  HopLayout(IRowMeta meta) {
    super(
        meta.size(),
        !Boolean.TRUE.equals(
            ValueMetaBase.convertStringToBoolean(
                System.getProperty(Const.HOP_EMPTY_STRING_DIFFERS_FROM_NULL, "N"))));
    this.meta = meta;
    this.values = meta.getValueMetaList().toArray(new IValueMeta[0]);
  }

  public static IRowMeta metaOf(List<Field> fields) {
    IRowMeta meta = new RowMeta();
    fields.forEach(field -> meta.addValueMeta(create(field)));
    return meta;
  }

  static IRowMeta meta(RowLayout layout) {
    return ((HopLayout) layout).meta;
  }

  @Override
  public List<Field> fields() {
    return Arrays.stream(values)
        .map(
            value ->
                new Field(
                    value.getName(),
                    FieldType.named(value.getTypeDesc()),
                    value.getLength(),
                    value.getPrecision(),
                    Const.NVL(value.getConversionMask(), "")))
        .toList();
  }

  @Override
  protected @Nullable Object normalValue(@Nullable Object stored, int field)
      throws HopValueException {
    return values[field].convertToNormalStorageType(stored);
  }

  @Override
  public void write(Object[] row, DataOutputStream out) throws IOException {
    try {
      meta.writeData(out, row);
    } catch (HopFileException e) {
      throw new IOException(HostText.reason(e), e);
    }
  }

  @Override
  public Object[] read(DataInputStream in) throws IOException {
    try {
      return meta.readData(in);
    } catch (HopFileException e) {
      throw new IOException(HostText.reason(e), e);
    }
  }

  @Override
  public Object[] copyRow(Object[] row) throws HopValueException {
    return meta.cloneRow(row);
  }

  @Override
  public HopLayout with(List<OutputField> fields, String origin) {
    IRowMeta changed = meta.clone();
    for (OutputField output : fields) {
      IValueMeta value = create(output.field());
      value.setOrigin(origin);
      if (output.replaces() == OutputField.APPENDED) {
        changed.addValueMeta(value);
      } else {
        changed.setValueMeta(output.replaces(), value);
      }
    }
    return new HopLayout(changed);
  }

  private static IValueMeta create(Field field) {
    try {
      int type =
          field.type() == FieldType.OTHER
              ? IValueMeta.TYPE_SERIALIZABLE
              : ValueMetaFactory.getIdForValueMeta(field.type().word());
      IValueMeta value =
          ValueMetaFactory.createValueMeta(field.name(), type, field.length(), field.precision());
      if (!field.format().isEmpty()) {
        value.setConversionMask(field.format());
      }
      return value;
    } catch (HopPluginException e) {
      throw HostText.wrap(e);
    }
  }

  @Override
  public RowLayout normal() {
    IRowMeta normal = meta.clone();
    normal
        .getValueMetaList()
        .forEach(value -> value.setStorageType(IValueMeta.STORAGE_TYPE_NORMAL));
    return new HopLayout(normal);
  }

  @Override
  public RowLayout empty() {
    return new HopLayout(new RowMeta());
  }
}
