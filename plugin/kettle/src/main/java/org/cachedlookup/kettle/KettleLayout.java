package org.cachedlookup.kettle;

import static java.util.stream.Collectors.toList;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.cachedlookup.host.Field;
import org.cachedlookup.host.OutputField;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.stored.HostText;
import org.cachedlookup.stored.RowLayout;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.Const;
import org.pentaho.di.core.exception.KettleFileException;
import org.pentaho.di.core.exception.KettlePluginException;
import org.pentaho.di.core.exception.KettleValueException;
import org.pentaho.di.core.row.RowMeta;
import org.pentaho.di.core.row.RowMetaInterface;
import org.pentaho.di.core.row.ValueMetaInterface;
import org.pentaho.di.core.row.value.ValueMetaBase;
import org.pentaho.di.core.row.value.ValueMetaFactory;

/** Kettle's row metadata. */
public final class KettleLayout extends RowLayout {
  private final RowMetaInterface meta;

  /** Kettle's own list takes a lock on every access. */
  private final ValueMetaInterface[] values;

  KettleLayout(RowMetaInterface meta) {
    super(
        meta.size(),
        !Boolean.TRUE.equals(
            ValueMetaBase.convertStringToBoolean(
                System.getProperty(Const.KETTLE_EMPTY_STRING_DIFFERS_FROM_NULL, "N"))));
    this.meta = meta;
    this.values = meta.getValueMetaList().toArray(new ValueMetaInterface[0]);
  }

  public static RowMetaInterface metaOf(List<Field> fields) {
    RowMetaInterface meta = new RowMeta();
    fields.forEach(field -> meta.addValueMeta(create(field)));
    return meta;
  }

  static RowMetaInterface meta(RowLayout layout) {
    return ((KettleLayout) layout).meta;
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
        .collect(toList());
  }

  @Override
  protected @Nullable Object normalValue(@Nullable Object stored, int field)
      throws KettleValueException {
    return values[field].convertToNormalStorageType(stored);
  }

  @Override
  public void write(Object[] row, DataOutputStream out) throws IOException {
    try {
      meta.writeData(out, row);
    } catch (KettleFileException e) {
      throw new IOException(HostText.reason(e), e);
    }
  }

  @Override
  public Object[] read(DataInputStream in) throws IOException {
    try {
      return meta.readData(in);
    } catch (KettleFileException e) {
      throw new IOException(HostText.reason(e), e);
    }
  }

  @Override
  public Object[] copyRow(Object[] row) throws KettleValueException {
    return meta.cloneRow(row);
  }

  @Override
  public KettleLayout with(List<OutputField> fields, String origin) {
    RowMetaInterface changed = meta.clone();
    for (OutputField output : fields) {
      ValueMetaInterface value = create(output.field());
      value.setOrigin(origin);
      if (output.replaces() == OutputField.APPENDED) {
        changed.addValueMeta(value);
      } else {
        changed.setValueMeta(output.replaces(), value);
      }
    }
    return new KettleLayout(changed);
  }

  private static ValueMetaInterface create(Field field) {
    try {
      int type =
          field.type() == FieldType.OTHER
              ? ValueMetaInterface.TYPE_SERIALIZABLE
              : ValueMetaFactory.getIdForValueMeta(field.type().word());
      ValueMetaInterface value =
          ValueMetaFactory.createValueMeta(field.name(), type, field.length(), field.precision());
      if (!field.format().isEmpty()) {
        value.setConversionMask(field.format());
      }
      return value;
    } catch (KettlePluginException e) {
      throw HostText.wrap(e);
    }
  }

  @Override
  public RowLayout normal() {
    RowMetaInterface normal = meta.clone();
    normal
        .getValueMetaList()
        .forEach(value -> value.setStorageType(ValueMetaInterface.STORAGE_TYPE_NORMAL));
    return new KettleLayout(normal);
  }

  @Override
  public RowLayout empty() {
    return new KettleLayout(new RowMeta());
  }
}
