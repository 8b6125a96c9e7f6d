package org.puzzlemill.formats.read.roles;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.puzzles.notation.Text;

/** How one file was read. It has no roles if its records have no named fields. */
public record FileReport(String layout, List<Role> roles) {
  /** A field, and what it was taken for; both in words for the user. */
  public record Role(String field, String role) {}

  /** The plan is null for a file without fields. */
  static FileReport of(String layout, @Nullable FieldPlan plan) {
    return new FileReport(
        layout,
        plan == null || plan.puzzle() < 0
            ? List.of()
            : IntStream.range(0, plan.paths().size())
                .mapToObj(field -> new Role(describe(plan, field), plan.roleOf(field)))
                .toList());
  }

  /** The same in a few words, for the summary. */
  static String inShort(String layout, @Nullable FieldPlan plan) {
    if (plan == null || plan.puzzle() < 0) {
      return layout;
    }
    String words = layout + ", with the puzzle in " + describe(plan, plan.puzzle());
    if (plan.solution() >= 0) {
      words += " and the solution in " + describe(plan, plan.solution());
    }
    if (!plan.ungraded().isEmpty()) {
      String field = describe(plan, plan.ungraded().get(0));
      words += "; the answers in " + field + " were not graded (see --answer-column)";
    }
    return words;
  }

  private static String describe(FieldPlan plan, int field) {
    String path = plan.paths().get(field);
    return path.isEmpty() ? "column " + (field + 1) : Text.quote(path);
  }
}
