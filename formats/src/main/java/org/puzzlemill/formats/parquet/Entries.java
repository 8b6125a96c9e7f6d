package org.puzzlemill.formats.parquet;

import org.apache.parquet.io.api.Binary;
import org.puzzlemill.formats.parquet.ParquetSchema.Leaf;

/**
 * Takes rows as Parquet stores them: each column has at least one entry for each row. An entry's
 * repetition level is 0 if it starts a row, and otherwise the depth of the list that it continues.
 */
public interface Entries {
  /** A null or an empty list, at the depth that the definition level tells. */
  void addAbsent(Leaf leaf, int repetition, int definition);

  /** An integer, 0 or 1 for a boolean, or the IEEE bits of a float or double. */
  void addNumber(Leaf leaf, int repetition, long bits);

  void addBytes(Leaf leaf, int repetition, Binary bytes);
}
