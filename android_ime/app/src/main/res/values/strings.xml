<resources>
    <string name="name">Glissando</string>
    <string name="english">English</string>
    <string name="no_swiping">No swiping: %s</string>
    <string name="no_handwriting">No handwriting: %s</string>
    <string name="add_word">Add “%s”</string>
    <string name="block_word">Never suggest “%s”</string>

    <!-- Keys, as they are labelled or spoken. -->
    <string name="label_letters">ABC</string>
    <string name="label_symbols">\?123</string>
    <string name="label_more">=\\&lt;</string>
    <string name="key_letters">Letters</string>
    <string name="key_symbols">Symbols</string>
    <string name="key_more">More symbols</string>
    <string name="key_emoji">Emoji</string>
    <string name="key_handwriting">Handwriting</string>
    <string name="writing_pad">Writing pad</string>
    <string name="key_space">Space</string>
    <string name="key_shift">Shift</string>
    <string name="key_shift_on">Shift, on</string>
    <string name="key_shift_locked">Caps lock, on</string>
    <string name="key_delete">Delete</string>
    <string name="key_switch">Next layout or keyboard</string>
    <string name="key_enter">Enter</string>
    <string name="key_go">Go</string>
    <string name="key_search">Search</string>
    <string name="key_send">Send</string>
    <string name="key_next">Next</string>
    <string name="key_previous">Previous</string>
    <string name="key_done">Done</string>

    <string name="welcome">Swipe across the letters to write a word. Nothing that you type is sent: this app has no permission to use the network. It stores only the new words that it learns from you, and how your fingers aim.</string>
    <string name="enable">1. Turn on Glissando</string>
    <string name="enabled">✓ Glissando is turned on</string>
    <string name="select">2. Make it your keyboard</string>
    <string name="selected">✓ It is your keyboard</string>
    <string name="warning">Android shows the same warning for every keyboard that you turn on.</string>
    <string name="try_it">Try it here</string>

    <string name="settings">Settings</string>
    <string name="layouts">Layouts</string>
    <string name="layouts_note">Swiping writes the chosen languages whose letters are on the layout.</string>
    <string name="languages">Languages</string>
    <string name="import_file">Import a lexicon or a layout</string>
    <string name="remove_file">Remove an imported file</string>
    <string name="height">Height</string>
    <string name="typing">Typing</string>
    <string name="suggestions">Show suggestions</string>
    <string name="corrections">Correct tapped words</string>
    <string name="thumbs">Swipe a word with both thumbs</string>
    <string name="adaptation">Adapt to where my fingers land</string>
    <string name="offensive">Offer offensive words</string>
    <string name="previews">Show the key under the finger</string>
    <string name="haptics">Vibrate on touch</string>
    <string name="built_in">Go back to the built-in model and words</string>
    <string name="credits">Credits</string>

    <string name="words">Your words</string>
    <string name="words_note">A new word is learnt when you have typed it three times. Tap a word to delete it from this list.</string>
    <string name="word">A word</string>
    <string name="add">Add</string>
    <string name="block">Block</string>
    <string name="import_words">Import</string>
    <string name="export_words">Export</string>
    <string name="learnt">%s (learnt)</string>
    <string name="blocked">%s (blocked)</string>
    <string name="delete_word">Delete “%s” from this list?</string>
    <string name="failed">That did not work: %s</string>

    <string name="record">Record swipes</string>
    <string name="record_note">Swipe the word as you usually would. Swipes on this screen are saved on this phone, for “glissando device pull” to fetch. Swipes made elsewhere are never saved.</string>
    <string name="saved">Swipes saved: %d</string>
    <string name="not_saved">The change was not saved: %s</string>
    <string name="undo">Undo</string>
    <string name="skip">Skip</string>
    <string name="delete_all">Delete all</string>
    <string name="delete_all_question">Delete every saved swipe from this phone?</string>

    <!-- Single emoji, and ranges of code points. Those that the phone cannot draw are left out. -->
    <string name="emoji" translatable="false">
        😂 ❤️ 👍 🙏 😊 😍 😭 🎉 🔥 🤔 👀 💯 ✅ ✨ 😀-😷 🙁-🙄 🤐-🤗 🤠-🤯 🥰-🥺 🫠-🫨 ☺️ ☹️
        👆-👐 🤌 🤏 🤘-🤟 ✌️ ✋ 💪 🫰-🫸 🙅-🙏 🤦 🤷 💋-💟 🧡 🖤 🤍 🤎 💤-💩 👦-👼 💀-💃 😸-🙀
        🐀-🐾 🦀-🦮 🌰-🌵 🌷-🍄 🌈-🌟 ☀️ ⭐ ⚡ ❄️ 🍅-🍼 🌭-🌯 🥐-🥯 ☕ 🎀-🎓 ⚽ 🎠-🏊 🏠-🏰
        🚀-🚨 🚲 ✈️ 👑-👢 💰-📼 🔑-🔔 ⏰ ❌ ❓ ❗ ⚠️
    </string>
</resources>
