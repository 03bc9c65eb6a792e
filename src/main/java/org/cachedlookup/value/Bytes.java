package org.cachedlookup.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * A growing buffer of cells. A cell is a varint, 0 for NULL and else its length plus one, followed
 * by that many bytes.
 */
public final class Bytes {
  private static final VarHandle LITTLE =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle BIG =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

  /** Spare room, so that a whole word can be read or written at any position in use. */
  private static final int SLACK = 16;

  private static final int SHORT_CELL = 126;

  private byte[] array = new byte[48];
  private int length;

  public byte[] array() {
    return array;
  }

  public int length() {
    return length;
  }

  public void clear() {
    length = 0;
  }

  public byte[] toArray() {
    return Arrays.copyOf(array, length);
  }

  private void reserve(int more) {
    if (more > array.length - SLACK - length) {
      array =
          Arrays.copyOf(array, (int) Math.min(Integer.MAX_VALUE - 8, 2L * length + more + SLACK));
    }
  }

  public void putRaw(byte[] source, int start, int count) {
    reserve(count);
    System.arraycopy(source, start, array, length, count);
    length += count;
  }

  public void putVarint(int value) {
    reserve(5);
    length = putVarint(value, array, length);
  }

  /** Writes into an array that has room, and returns the end. */
  public static int putVarint(int value, byte[] target, int start) {
    int at = start;
    int rest = value;
    for (; (rest & ~0x7F) != 0; rest >>>= 7) {
      target[at++] = (byte) (rest | 0x80);
    }
    target[at] = (byte) rest;
    return at + 1;
  }

  /** The first eight bytes as one number, padded with zeros. */
  public long firstWord() {
    return wordAt(0, length);
  }

  private long wordAt(int at, int end) {
    long word = (long) LITTLE.get(array, at);
    return end - at < Long.BYTES ? word & ((1L << (Byte.SIZE * (end - at))) - 1) : word;
  }

  public static int varintSize(int value) {
    return (38 - Integer.numberOfLeadingZeros(value | 1)) / 7;
  }

  public static int varintAt(byte[] source, int start) {
    int value = 0;
    for (int at = start, shift = 0; ; shift += 7) {
      byte next = source[at++];
      value |= (next & 0x7F) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }

  public void putNull() {
    putVarint(0);
  }

  public void putCell(byte[] content) {
    putVarint(content.length + 1);
    putRaw(content, 0, content.length);
  }

  /** A cell of UTF-8. */
  public void putText(String text) {
    int count = text.length();
    if (count <= SHORT_CELL) {
      // Keys are mostly short ASCII, which needs no array of its own.
      reserve(count + 1);
      int seen = 0;
      for (int i = 0; i < count; i++) {
        char c = text.charAt(i);
        seen |= c;
        array[length + 1 + i] = (byte) c;
      }
      if (seen < 0x80) {
        array[length] = (byte) (count + 1);
        length += count + 1;
        return;
      }
    }
    putCell(text.getBytes(UTF_8));
  }

  /** A cell of the fewest big-endian bytes that hold the number with its sign. */
  public void putLong(long value) {
    int size = longSize(value);
    putVarint(size + 1);
    putDigits(value, size);
  }

  /** A cell of a varint followed by a number, such as a scale and the unscaled value. */
  void putPair(int first, long second) {
    int size = longSize(second);
    putVarint(varintSize(first) + size + 1);
    putVarint(first);
    putDigits(second, size);
  }

  private static int longSize(long value) {
    return (72 - Long.numberOfLeadingZeros(value ^ (value >> 63))) >> 3;
  }

  private void putDigits(long value, int size) {
    reserve(size);
    BIG.set(array, length, value << (64 - 8 * size));
    length += size;
  }

  public static long longAt(byte[] source, int start, int end) {
    long value = source[start];
    for (int at = start + 1; at < end; at++) {
      value = value << 8 | (source[at] & 0xFF);
    }
    return value;
  }

  /** Cache files hold indexes built on this hash, so it is part of their format. */
  public long hash(int start, int end) {
    long hash = (long) end - start;
    for (int at = start; at < end; at += 8) {
      hash = (hash ^ wordAt(at, end)) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    hash *= 0xD6E8FEB86659FD93L;
    return hash ^ hash >>> 32;
  }
}
