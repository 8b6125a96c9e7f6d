package org.puzzlemill.solver.numberlink;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.lattice.NoLoop;
import org.puzzlemill.solver.model.Domains;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.model.ModelEncoding;
import org.puzzlemill.solver.rules.Rules;
import org.puzzlemill.solver.sat.Clauses;
import org.puzzlemill.solver.sat.Encoding;
import org.puzzlemill.solver.search.Search;

/** Numberlink on a model, with a variable for each link. */
record NumberlinkRules(Numberlink puzzle) implements Rules {

  @Override
  public Model model(Deadline deadline) {
    Model model = new Degrees(puzzle).begin(deadline);
    new Marks(puzzle).state(model);
    model.require(new NoLoop(puzzle.lattice(), puzzle.rule() == Numberlink.Rule.FILL));
    return model.finish();
  }

  @Override
  public List<Search> searches(int wanted) {
    return tautPathsSuffice(wanted) && puzzle.lattice().points() <= Sweep.MAX_CELLS
        ? List.of(
            new Search.First(
                Stage.DPLL,
                (attempt, domains) -> new Sweep(puzzle, attempt, domains.deadline()).run()))
        : List.of();
  }

  private boolean tautPathsSuffice(int wanted) {
    return puzzle.rule() == Numberlink.Rule.FREE && wanted <= 2;
  }

  @Override
  public Encoding encode(Domains domains, Clauses clauses, int wanted) {
    ModelEncoding all = new ModelEncoding(domains, clauses);
    return tautPathsSuffice(wanted) ? new TautPaths(puzzle, all) : all;
  }

  @Override
  public String nameOf(int place) {
    return puzzle.lattice().nameOfEdge(place);
  }

  @Override
  public Stream<String> legend() {
    Lattice lattice = puzzle.lattice();
    return IntStream.range(0, lattice.edges())
        .mapToObj(
            link ->
                "a path joins the cells "
                    + lattice.name(lattice.start(link))
                    + " and "
                    + lattice.name(lattice.end(link)));
  }
}
