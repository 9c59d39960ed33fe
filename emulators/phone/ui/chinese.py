"""The phone's words in Chinese, by their English."""

CHINESE = {
    # The system
    "Notifications": "通知", "No notifications": "没有通知", "Clear all": "全部清除", "Recent apps": "最近使用",
    "No recent apps": "没有最近使用的应用", "Close {}": "关闭{}", "Navigate up": "返回", "more above": "上方还有",
    "more below": "下方还有",
    # Every app
    "OK": "确定", "Cancel": "取消", "Save": "保存", "Saved": "已保存", "Edit": "编辑", "Delete": "删除",
    "Deleted": "已删除", "Delete for good?": "要永久删除吗？", "Remove": "移除", "Discard": "舍弃",
    "Discard changes?": "要舍弃更改吗？",
    "What you entered is not kept.": "输入的内容不会保留。", "Search": "搜索", "Clear search": "清除搜索",
    "No results": "没有结果", "Nothing here yet": "暂无内容", "That could not be done": "操作未成功",
    "{} is required": "请填写{}", "{} must be a number, such as 12.50": "{}须为数字，如 12.50",
    "Previous month": "上个月", "Next month": "下个月", "Select time": "选择时间", "Hour": "小时", "Minute": "分钟",
    "{} hours": "{}点", "{} minutes": "{}分", "Enter a valid time": "请输入有效的时间", "Add star": "加星标",
    "Remove star": "取消星标", "Archive": "归档", "Unarchive": "取消归档", "Archived": "已归档", "Name": "名称",
    "Title": "标题", "Note": "备注", "Description": "说明", "Date": "日期", "Time": "时间", "Reminder": "提醒",
    "Address": "地址", "Amount": "金额", "Send": "发送", "Sent": "已发送",
    # Contacts, Messages and Phone
    "Contacts": "通讯录", "Create contact": "新建联系人", "Edit contact": "编辑联系人", "Favourites": "收藏",
    "Phone number": "电话号码", "Email": "电子邮件", "Company": "公司", "Job title": "职位", "Group": "分组",
    "Call": "呼叫", "Text": "发短信", "Messages": "短信", "Start chat": "新短信", "New conversation": "新建对话",
    "Name or number": "姓名或号码", "Send to {}": "发送至 {}", "Text message": "短信内容", "You: {}": "我：{}",
    "Received": "收到", "Phone": "电话", "Recents": "最近通话", "Voicemail": "语音留言", "Keypad": "拨号键盘",
    "Incoming": "来电", "Outgoing": "去电", "Missed": "未接来电", "Duration": "时长", "{} min {} s": "{}分{}秒",
    "Call details": "通话详情", "Calling {}…": "正在呼叫 {}…", "End call": "挂断", "Backspace": "退格",
    # Calendar, Notes and Clock
    "Calendar": "日历", "Month": "月", "Schedule": "日程", "New event": "新建日程", "Edit event": "编辑日程",
    "Starts": "开始", "Ends": "结束", "Location": "地点", "No events": "没有日程", "events: {}": "{}项日程",
    "No reminder": "不提醒", "{} minutes before": "提前{}分钟", "1 day before": "提前1天",
    "It cannot end before it starts": "结束时间不能早于开始时间", "Notes": "便签", "New note": "新建便签",
    "Edit note": "编辑便签", "Edited {}": "编辑于 {}", "List item": "清单项", "Add item": "添加清单项",
    "Remove this item?": "要移除这一项吗？", "Clock": "时钟", "Alarms": "闹钟", "Add alarm": "添加闹钟",
    "Edit alarm": "编辑闹钟", "Label": "标签", "Repeat": "重复", "Every day": "每天", "Once": "仅一次",
    # Expenses and Habits
    "Expenses": "记账", "Transactions": "明细", "Summary": "统计", "Add expense": "记一笔", "Edit expense": "编辑账目",
    "Payee": "收款方", "Category": "分类", "Account": "账户", "By category": "按分类", "By account": "按账户",
    "Spent: {}": "支出：{}", "Habits": "习惯", "Add habit": "添加习惯", "Edit habit": "编辑习惯", "Unit": "单位",
    "Daily target": "每日目标", "Days this month": "本月打卡天数", "done": "已打卡",
    "That day has not come yet": "这一天还没到",
    # Mail and Shop
    "Mail": "邮件", "Inbox": "收件箱", "Compose": "写邮件", "Compose email": "正文", "To": "收件人", "To {}": "发给 {}",
    "Subject": "主题", "Reply": "回复", "Forward": "转发", "That is not an email address": "邮件地址无效",
    "Shop": "商城", "Browse": "逛逛", "Cart": "购物车", "Orders": "订单", "Out of stock": "缺货",
    "Arrives {}": "预计 {} 送达", " · {} in stock": " · 库存 {}", "Delivery": "配送", "Seller": "卖家", "Fewer": "减少",
    "More": "增加", "Quantity: {}": "数量：{}", "Add to cart": "加入购物车", "Added to the cart": "已加入购物车",
    "Your cart is empty": "购物车是空的", "Total: {}": "合计：{}", "Remove {}": "移除{}", "Checkout": "去结算",
    "Deliver to": "收货地址", "Another address": "其他地址", "Place order": "提交订单", "Order placed": "下单成功",
    "Order details": "订单详情", "Status": "状态", "Order number": "订单号", "Ordered": "下单时间",
    "View product": "查看商品", "Cancel order": "取消订单", "Cancel this order?": "要取消这个订单吗？",
    "Placed": "待发货", "Shipped": "已发货", "Delivered": "已签收", "Cancelled": "已取消",
}  # fmt: skip
