package org.puzzlemill.formats.parquet;

import java.util.List;

/**
 * What Arrow or pandas expect of a column beyond its Parquet type.
 *
 * @param listLengths of the lists of a fixed length that the column lies in, from the outside in
 */
record ColumnTraits(Categorical categorical, List<Integer> listLengths) {
  static final ColumnTraits NONE = new ColumnTraits(Categorical.NO, List.of());

  /** A categorical column's dictionary is its list of categories. */
  enum Categorical {
    NO,
    UNORDERED,
    ORDERED;

    static Categorical of(boolean isOrdered) {
      return isOrdered ? ORDERED : UNORDERED;
    }
  }
}
