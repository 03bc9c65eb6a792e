package org.cachedlookup.host;

import java.util.List;
import org.cachedlookup.base.RowException;

/** The hops that leave a step. A row belongs to its receiver once it is handed over. */
public interface RowOutput {
  /** Called once, before the first row: the main output is the input changed by these fields. */
  void declare(List<OutputField> fields);

  /** To the main hops: all but the no-match, statistics and error hops. */
  void emit(Object[] row);

  /** To the no-match hop, in the input's layout. */
  void emitNoMatch(Object[] row);

  /** To the error hop, in the input's layout. Called only where there is one. */
  void emitError(Object[] row, RowException error, String fieldNames);

  /** To the statistics hop. Called only where there is one. */
  void emitStatistics(List<Field> fields, Object[] row);
}
