package org.puzzlemill.solver.puzzles.notation;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Unpacker;

/**
 * What a text gives as its answer to a puzzle.
 *
 * @param solution right or wrong; null if the text has none
 * @param fault why what the text gives is no solution's form; empty if it gives nothing at all
 */
public record Answer(@Nullable Solution solution, String fault) {
  public static final Answer MISSING = new Answer(null, "");

  public static Answer of(Solution solution) {
    return new Answer(solution, "");
  }

  public static Answer malformed(String fault) {
    return new Answer(null, fault);
  }

  public static byte[] pack(List<Answer> answers) {
    Packer out = new Packer(64).putNumber(answers.size());
    for (Answer answer : answers) {
      out.putNumber(answer.solution == null ? 0 : 1);
      if (answer.solution == null) {
        out.putText(answer.fault);
      } else {
        answer.solution.pack(out);
      }
    }
    return out.toBytes();
  }

  public static List<Answer> unpack(Unpacker in) {
    return Stream.generate(
            () -> in.getInt() == 0 ? malformed(in.getText()) : of(Solution.unpack(in)))
        .limit(in.getCount())
        .toList();
  }
}
