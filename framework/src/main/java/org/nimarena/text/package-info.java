/** Internal: reads what people type, generously, and says what is wrong with it. */
@NullMarked
package org.nimarena.text;

import org.jspecify.annotations.NullMarked;
