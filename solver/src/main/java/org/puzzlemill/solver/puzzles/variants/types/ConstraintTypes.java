package org.puzzlemill.solver.puzzles.variants.types;

import java.util.List;
import java.util.Optional;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;

/** Every type of constraint. */
public final class ConstraintTypes {
  public static final List<ConstraintType> ALL =
      List.of(
          MainDiagonal.TYPE,
          ChessRule.KNIGHT,
          ChessRule.KING,
          DisjointGroups.TYPE,
          NegativeRule.CONSECUTIVE,
          NegativeRule.RATIO,
          NegativeRule.XV,
          KillerCage.TYPE,
          ExtraRegion.TYPE,
          Parity.ODD,
          Parity.EVEN,
          GivenCandidates.TYPE,
          Extreme.MINIMUM,
          Extreme.MAXIMUM,
          KropkiDot.WHITE,
          KropkiDot.BLACK,
          SumLetter.TYPE,
          GreaterThan.TYPE,
          Quadruple.TYPE,
          Clone.TYPE,
          Thermometer.TYPE,
          SlowThermometer.TYPE,
          Palindrome.TYPE,
          BetweenLine.TYPE,
          LockoutLine.TYPE,
          Arrow.TYPE,
          DoubleArrow.TYPE,
          LittleKiller.TYPE,
          Sandwich.TYPE,
          XSum.TYPE,
          Skyscraper.TYPE,
          Renban.TYPE,
          Nabner.TYPE,
          Whispers.TYPE,
          RegionSumLine.TYPE,
          ZipperLine.TYPE,
          ModularLine.TYPE,
          EntropicLine.TYPE,
          Indexer.ROW,
          Indexer.COLUMN,
          Indexer.BOX,
          GeneralSum.TYPE,
          GeneralPair.SUCCESSIVE,
          GeneralPair.PAIRWISE);

  private ConstraintTypes() {}

  public static Optional<ConstraintType> labelled(String label) {
    return ALL.stream().filter(type -> type.label().equals(label)).findFirst();
  }
}
