package org.puzzlemill.cli.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.cli.io.FileName;
import org.puzzlemill.cli.io.FileType;
import org.puzzlemill.cli.io.WholeFile;
import org.puzzlemill.solver.core.BadInputException;

/** Copies a store, whether or not an aggregator is writing to it. */
final class BackupCommand {
  private BackupCommand() {}

  static Command declare() {
    return new Command(
        "backup",
        "Copy the store to a file, also while results arrive.",
        "backup backup.db --data-dir .puzzlemill",
        Command.Operands.FILE,
        List.of(),
        List.of(Store.DATA_DIR),
        BackupCommand::run);
  }

  private static int run(Invocation call) throws IOException {
    Store store = Store.open(call.options().get(Store.DATA_DIR));
    Path target = Path.of(call.operand());
    if (store.owns(target)) {
      throw new BadInputException(target + " is the store itself");
    }
    if (call.operand().equals("-") || (Files.exists(target) && !Files.isRegularFile(target))) {
      throw new BadInputException("a backup needs a file, and " + target + " is none");
    }
    new FileName(target).require(FileType.DATABASE);
    try (WholeFile copy = WholeFile.ownerOnly(target)) {
      store.backUp(copy.draft());
      copy.commit();
    }
    call.say("The store is copied to " + target + ".");
    return 0;
  }
}
