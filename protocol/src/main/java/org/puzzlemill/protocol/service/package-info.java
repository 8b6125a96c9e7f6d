/** What every service is made of: a thread, an HTTP server, metrics. */
@NullMarked
package org.puzzlemill.protocol.service;

import org.jspecify.annotations.NullMarked;
