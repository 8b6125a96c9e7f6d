package org.puzzlemill.formats.read.layout;

import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.corpus.Original;
import org.puzzlemill.solver.puzzles.notation.Value;

/**
 * A record as its layout has it, before any field has a role.
 *
 * @param line where it starts, from 1; in a layout without lines, its number
 * @param key its name in a collection, or empty
 * @param value its fields as {@link Value.Members}, or else a value that stands alone
 * @param original null unless {@link Items#wantOriginals}, or where the layout has none
 */
public record Item(long line, String key, Value value, @Nullable Original original) {}
