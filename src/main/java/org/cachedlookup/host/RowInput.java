package org.cachedlookup.host;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of one or more hops. Only the step's own thread reads them. */
public interface RowInput {
  /**
   * Moves up to {@code most} rows that are already waiting into {@code rows}, from position 0.
   *
   * @param wait whether to wait for the first row, and only for it, until one comes, the input ends
   *     or the run stops. A single-threaded host never waits.
   * @return the number of rows, or -1 at the end of the input and when the run is stopped
   */
  int take(Object[][] rows, int most, boolean wait);

  /**
   * The layout. Once a row was taken it is that row's; for an input that ended without rows it is
   * the design-time layout, and empty when even that is unknown.
   */
  List<Field> fields();

  /**
   * A field's value in normal storage, or null for whatever the host counts as null.
   *
   * @throws RowException when a lazily converted value does not parse
   */
  @Nullable Object value(Object[] row, int field);

  /** Writes a row, whatever its storage types, so that {@link #read} gives it back. */
  void write(Object[] row, DataOutputStream out) throws IOException;

  Object[] read(DataInputStream in) throws IOException;
}
