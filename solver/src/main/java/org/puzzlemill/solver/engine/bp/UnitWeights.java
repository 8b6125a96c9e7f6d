package org.puzzlemill.solver.engine.bp;

import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Domains;

/** Sum-product or max-product on whole all-different factors, for one puzzle at a time. */
public final class UnitWeights implements Weights {
  private final Domains domains;
  private final UnitMessages messages;
  private double @Nullable [][] beliefs;

  /** Each unit lists as many places of the answer as there are values. */
  public UnitWeights(Domains domains, WeightedSettings settings, int[][] units) {
    this.domains = domains;
    messages = new UnitMessages(Trellis.plain(), settings, domains.model().answers().size(), units);
    messages.start(0, domains.answerCandidates());
  }

  @Override
  public Domains domains() {
    return domains;
  }

  @Override
  public void focus() {
    messages.restrict(0, domains.answerCandidates());
  }

  @Override
  public double iterate() {
    Answers answers = domains.model().answers();
    domains.meter().spend((long) answers.size() << answers.values());
    beliefs = null;
    messages.iterate();
    return messages.residual(0);
  }

  @Override
  public boolean metZeroWeight() {
    return messages.metZeroWeight(0);
  }

  @Override
  public double weight(int literal) {
    int values = domains.model().answers().values();
    return beliefs()[(literal - 1) / values][(literal - 1) % values];
  }

  @Override
  public double[][] beliefs() {
    if (beliefs == null) {
      beliefs = messages.beliefs(0);
    }
    return beliefs;
  }
}
