package org.glissando.keyboard

import android.view.inputmethod.EditorInfo.IME_FLAG_NO_PERSONALIZED_LEARNING
import kotlin.test.Test
import kotlin.test.assertNotEquals

/** Its answers are tested by the simulated device. */
class ProbedServiceTest : Phone() {
    override val serviceType = ProbedService::class.java

    @Test
    fun `every field is one that nothing may be learnt from`() =
        assertNotEquals(0, service.currentInputEditorInfo.imeOptions and IME_FLAG_NO_PERSONALIZED_LEARNING)
}
