package org.puzzlemill.formats.read.stretch;

import org.puzzlemill.formats.read.roles.Ends;

/**
 * What reading a stretch has found out, besides its records.
 *
 * @param lines the lines of a text, or the rows of a Parquet file
 */
public record Extent(long lines, Ends ends) {}
