package org.puzzlemill.solver.batch.outside;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.BitSet;
import java.util.Optional;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Text;

/** A SAT solver's answer: as MiniSat writes it, or in the competition's form with s and v lines. */
public final class ModelReader {
  private ModelReader() {}

  /** The variables that are true; empty if the solver found that there is no model. */
  public static Optional<BitSet> read(Reader answer, int variables) throws IOException {
    BitSet truths = new BitSet();
    boolean hasValues = false;
    BufferedReader lines = new BufferedReader(answer);
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      String text = Text.trim(line).replaceFirst("^[sv]\\s+", "");
      if (text.matches("UNSAT(ISFIABLE)?")) {
        return Optional.empty();
      }
      if (text.matches("[-\\d][-\\d\\s]*")) {
        hasValues = true;
        Pattern.compile("\\s+").splitAsStream(text).forEach(word -> set(truths, word, variables));
      }
    }
    if (!hasValues) {
      throw new BadInputException("the solver's answer holds no model");
    }
    return Optional.of(truths);
  }

  private static void set(BitSet truths, String word, int variables) {
    if (!word.matches("-?\\d{1,9}") || Math.abs(Integer.parseInt(word)) > variables) {
      throw new BadInputException(
          "the model is for other clauses: %s is not a literal of %s variables"
              .formatted(Text.quote(word), variables));
    }
    if (!word.startsWith("-")) {
      truths.set(Integer.parseInt(word));
    }
  }
}
