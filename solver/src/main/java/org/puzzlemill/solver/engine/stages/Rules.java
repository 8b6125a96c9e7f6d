package org.puzzlemill.solver.engine.stages;

import java.util.stream.Stream;
import org.puzzlemill.solver.engine.bp.Odds;
import org.puzzlemill.solver.engine.bp.WeightedSettings;
import org.puzzlemill.solver.engine.bp.Weights;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.search.Strategy;

/** One puzzle's rules on a {@link Model}, from which BP, the searches and Sat4j all work. */
public interface Rules {
  /** The domains of the finished model, with the givens in them and nothing concluded yet. */
  Domains domains(Deadline deadline);

  Strategy strategy();

  /** What the first variables mean, one after the other. */
  Stream<String> legend();

  /** What a place of the answer is called, in short. */
  String nameOf(int place);

  /** Sum-product or max-product. A kind may have larger factors for these than its model has. */
  default Weights products(Domains domains, WeightedSettings settings) {
    return new Odds(domains, settings);
  }
}
