package org.cachedlookup.settings;

import java.util.Arrays;

/** The hosts' field types. The stored words are the hosts' own names for them. */
public enum FieldType implements Word {
  STRING("String"),
  INTEGER("Integer"),
  NUMBER("Number"),
  BIG_NUMBER("BigNumber"),
  DATE("Date"),
  TIMESTAMP("Timestamp"),
  BOOLEAN("Boolean"),
  BINARY("Binary"),
  INTERNET_ADDRESS("Internet Address"),
  /** Any other type, such as Serializable. It can pass through a step but cannot be cached. */
  OTHER("Other");

  private final String hostName;

  FieldType(String hostName) {
    this.hostName = hostName;
  }

  @Override
  public String word() {
    return hostName;
  }

  /** The type that a host calls {@code hostName}. */
  public static FieldType named(String hostName) {
    FieldType type = Word.find(values(), hostName);
    return type == null ? OTHER : type;
  }

  static FieldType[] cacheable() {
    return Arrays.stream(values()).filter(type -> type != OTHER).toArray(FieldType[]::new);
  }
}
