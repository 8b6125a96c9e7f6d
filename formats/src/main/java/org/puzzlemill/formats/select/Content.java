package org.puzzlemill.formats.select;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Sha256;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/** What tells a puzzle from every other, wherever it stands and however it was spelled. */
public final class Content {
  private static final int LONGEST = 256;

  private Content() {}

  /** Its kind and bytes as a text, or a digest of long ones. Empty if the row has no puzzle. */
  public static String of(Block block, int row) {
    Boards puzzles = block.get(Fields.PUZZLE);
    if (puzzles.isEmpty(row)) {
      return "";
    }
    Texts more = puzzles.bytes();
    int words = puzzles.hasGrid(row) ? Nibbles.WORDS : 0;
    ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * words + more.length(row));
    for (int word = 0; word < words; word++) {
      bytes.putLong(puzzles.grids()[row * Nibbles.WORDS + word]);
    }
    bytes.put(more.array(), more.start(row), more.length(row));
    return block.get(Fields.KIND).get(row)
        + (words > 0 ? "#" : " ")
        + new String(
            bytes.capacity() > LONGEST ? Sha256.create().digest(bytes.array()) : bytes.array(),
            ISO_8859_1);
  }
}
