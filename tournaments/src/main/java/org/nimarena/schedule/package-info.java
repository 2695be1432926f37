/** Internal: who plays whom, under which game numbers and in what order. */
@NullMarked
package org.nimarena.schedule;

import org.jspecify.annotations.NullMarked;
